import type { KindName, Puzzle } from '@shared/kinds'
import { kenkenBoard } from '@shared/kinds/kenken/rules'
import { sudokuBoard } from '@shared/kinds/sudoku/rules'
import type { KindPlay } from '../play/kind-play'
import { digitPlay } from './digits/play'
import { pipesPlay } from './pipes/play'
import { queensPlay } from './queens/play'

/** Apart from the editors' registry, so that a published page carries no editor. */
const PLAYS: Record<KindName, KindPlay<Puzzle>> = {
  queens: queensPlay,
  kenken: digitPlay(kenkenBoard),
  sudoku: digitPlay(sudokuBoard),
  pipes: pipesPlay,
}

export const playOf = (puzzle: Puzzle): KindPlay<Puzzle> => PLAYS[puzzle.kind]
