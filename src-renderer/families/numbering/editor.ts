import { Hash } from '@lucide/svelte'
import {
  givensInForce,
  LARGEST_REGION,
  largestRegion,
  type NumberBoard,
} from '@shared/families/numbering/board'
import { isErasing, typedDigit } from '@shared/input/typing'
import { rulesOf, type Puzzle } from '@shared/kinds'
import { withGiven } from '@shared/puzzles/givens'
import { digitAmbiguity } from '../digits/ambiguity'
import { digitTool } from '../digits/cage-tools'
import type { KindEditor } from '../editor'
import { genreTools } from '../regions/genre-tools'
import NumberPalette from './NumberPalette.svelte'

/** For a kind in which the setter paints regions and types givens. */
export function numberingEditor<P extends Puzzle & NumberBoard>(): KindEditor<P> {
  const { layer, tools, eraser, erase } = genreTools<P>(LARGEST_REGION)
  return {
    tools: [
      ...tools,
      { ...digitTool<P>('digits', 'Givens', 'D', 'Choose a cell and type its digit.'), icon: Hash },
      { ...eraser, start: () => (puzzle, cell) => erase(withGiven(puzzle, cell, 0), cell) },
    ],
    type(puzzle, key, cell, toolState) {
      if (isErasing(key) && !puzzle.givens[cell]) return erase(puzzle, cell)
      const digit = typedDigit(toolState, cell, key, Math.max(largestRegion(puzzle.regions), 9))
      return digit === null ? null : withGiven(puzzle, cell, digit)
    },
    regionLayer: () => layer,
    givenLayer: {
      type: 'digits',
      read: ({ givens }) => givens,
      write: (puzzle, givens) => ({ ...puzzle, givens }),
    },
    keys: [
      ['1 … 16', 'Enter a given'],
      ['Delete', 'Clear the given, or else the cell'],
    ],
    clashes: (puzzle) => rulesOf(puzzle).clashes(puzzle, givensInForce(puzzle)),
    ambiguity: digitAmbiguity,
    hasRoom: (_, verdict) => verdict === 'multiple',
    hasGivenClues: true,
    Palette: NumberPalette,
  }
}
