import type { KindName, Puzzle } from '@shared/kinds'
import type { KindCraft } from './craft'
import { kenkenCraft } from './kenken/craft'
import { pipesCraft } from './pipes/craft'
import { queensCraft } from './queens/craft'
import { sudokuCraft } from './sudoku/craft'

const CRAFTS: Record<KindName, KindCraft<Puzzle>> = {
  queens: queensCraft,
  kenken: kenkenCraft,
  sudoku: sudokuCraft,
  pipes: pipesCraft,
}

export const craftOf = ({ kind }: { kind: KindName }): KindCraft<Puzzle> => CRAFTS[kind]
