import { bitsOf, countBits, hasOneBit, lowestBit } from '@shared/base/bits'
import { writeInCell } from '@shared/draw/scene'
import { rulesOf } from '@shared/kinds'
import { isBarelyStarted, varyingCells } from '@shared/puzzles/advice'
import {
  AMBIGUOUS_COLOUR,
  UNDECIDED_COLOUR,
  washAmbiguous,
  type AmbiguityLook,
} from '@renderer/ui/board/ambiguity'
import { marksOverlay } from '@renderer/ui/board/overlays'

const underlines = (cells: readonly number[]) =>
  marksOverlay(cells, (pen) => pen.rect(0.2, 0.92, 0.6, 0.04), { fill: AMBIGUOUS_COLOUR })

/** On a board that is barely started, only a cell with this few digits left shows them. */
const FEW_DIGITS = 4

export const digitAmbiguity: AmbiguityLook = {
  legend: {
    always: 'Settled',
    sometimes: 'Varies, with its true candidates',
    undecided: 'Pale: not decided',
  },
  filling(ambiguity) {
    const { seen, undecided } = ambiguity
    const isQuiet = isBarelyStarted(ambiguity)
    const isShown = (cell: number) =>
      !isQuiet || (!undecided[cell] && countBits(seen[cell]) <= FEW_DIGITS)
    return {
      values: seen.map((mask, cell) => (hasOneBit(mask) && !undecided[cell] ? lowestBit(mask) : 0)),
      notes: seen.map((mask, cell) => (isShown(cell) ? mask : 0)),
    }
  },
  draw(scene, ambiguity, puzzle) {
    const { paint, notePlace } = rulesOf(puzzle)
    if (paint?.(puzzle)) underlines(varyingCells(ambiguity))(scene)
    else washAmbiguous(scene, varyingCells(ambiguity), 0.16)
    if (!notePlace) return
    for (const cell of scene.visible)
      for (const digit of bitsOf(ambiguity.undecided[cell]))
        writeInCell(scene, cell, String(digit), {
          ...notePlace(puzzle, digit),
          colour: UNDECIDED_COLOUR,
        })
  },
}
