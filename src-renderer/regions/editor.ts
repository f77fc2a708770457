import { Eraser, SquareCheck, X } from '@lucide/svelte'
import type { RuleSet } from '@shared/genres/genre'
import { isErasing } from '@shared/input/typing'
import { givenClashes } from '@shared/regions/clashes'
import type { RegionPuzzle } from '@shared/regions/puzzle'
import { reads, regionLimitOf } from '@shared/regions/typed-rules'
import { WORDS } from '@shared/rules/words'
import { digitAmbiguity } from '@renderer/families/digits/ambiguity'
import type { EditorTool, KindEditor } from '@renderer/families/editor'
import { shadingAmbiguity } from '@renderer/families/shading/ambiguity'
import { markTools } from '@renderer/families/shading/marks'
import {
  clueTool,
  givenTool,
  holeTool,
  marginTool,
  typeClue,
  typeGiven,
  typeLineClue,
  type Typist,
} from './clue-tools'
import { clueLayer, digitLayer, isOnBoard, withCellsCleared } from './edits'
import { paintingTools } from './painting-tools'

const eraser: EditorTool<RegionPuzzle> = {
  id: 'eraser',
  label: 'Eraser',
  key: 'E',
  hint: 'Drag to clear cells.',
  icon: Eraser,
  repeats: 'cells',
  start: () => (puzzle, cell) => withCellsCleared(puzzle, [cell]),
}

/** Its tools follow from what the rules read. */
export function editorFor(set: RuleSet): Omit<KindEditor<RegionPuzzle>, 'Palette'> {
  const isNumbers = set.fill === 'numbers'
  const [hasClues, hasLineClues] = [reads(set, 'clues'), reads(set, 'line clues')]
  const { layer, tools } = paintingTools(regionLimitOf(set))
  const marks = markTools<RegionPuzzle>(WORDS[set.mark ?? 'shade'].shaded, isOnBoard)
  const typists: Partial<Record<string, Typist>> = {
    [clueTool.id]: typeClue,
    [givenTool.id]: typeGiven,
    [marginTool.id]: typeLineClue,
  }
  const usualTypist = hasClues ? typeClue : isNumbers ? typeGiven : undefined
  return {
    tools: [
      ...tools,
      ...(hasClues ? [clueTool] : []),
      ...(hasLineClues ? [marginTool] : []),
      ...(isNumbers
        ? [givenTool]
        : [
            { ...marks.given, icon: SquareCheck },
            { ...marks.block, icon: X },
          ]),
      holeTool,
      eraser,
    ],
    type(puzzle, key, cell, toolState, toolId) {
      const typed = (typists[toolId] ?? usualTypist)?.(puzzle, key, cell, toolState) ?? null
      const isIdle = !typed || JSON.stringify(typed) === JSON.stringify(puzzle)
      return isErasing(key) && isIdle && toolId !== marginTool.id
        ? withCellsCleared(puzzle, [cell])
        : typed
    },
    regionLayer: () => layer,
    givenLayer: isNumbers ? digitLayer : marks.givenLayer,
    clueLayer,
    keys: usualTypist
      ? [
          hasClues ? ['0 … 9', 'Type a clue'] : ['1 … 16', 'Enter a given'],
          ['Delete', 'Clear the number, or else the cell'],
        ]
      : [['Delete', 'Clear the cell']],
    clashes: givenClashes,
    ambiguity: isNumbers ? digitAmbiguity : shadingAmbiguity,
    hasRoom: (_, verdict) => verdict === 'multiple' && (isNumbers || hasClues || hasLineClues),
    hasGivenClues: isNumbers && !hasClues,
    hasClues: hasClues || hasLineClues,
  }
}
