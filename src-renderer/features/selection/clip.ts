import * as v from 'valibot'
import { moveCells, moveValues, type CellMap } from '@shared/base/cell-map'
import { isHexColour } from '@shared/board/design'
import {
  cellsFault,
  consistent,
  lengthFault,
  numbers,
  regionNumbers,
  wholeNumber,
} from '@shared/board/fields'
import { cageFields, moveCages, OPERATORS } from '@shared/constraints/cage/cage'
import { constraintList, moveConstraints } from '@shared/constraints/lists'
import { moveLineClues } from '@shared/regions/remap'
import type { Line } from '@renderer/families/editor'

const LONGEST_SIDE = 150
const operator = v.optional(v.picklist(OPERATORS))

const clipSchema = v.pipe(
  v.object({
    width: wholeNumber(1, LONGEST_SIDE),
    height: wholeNumber(1, LONGEST_SIDE),
    cells: v.pipe(numbers, v.minLength(1)),
    regions: regionNumbers,
    givenType: v.optional(v.string()),
    givens: numbers,
    holes: numbers,
    clues: regionNumbers,
    rowClues: regionNumbers,
    columnClues: regionNumbers,
    cages: v.array(v.object({ ...cageFields, op: operator, hiddenOp: operator })),
    lines: v.pipe(
      constraintList,
      v.everyItem((each) => 'cells' in each),
      v.transform((lines) => lines as Line[]),
    ),
    locked: numbers,
    pattern: numbers,
    colours: v.record(v.string(), v.optional(v.custom<string>(isHexColour))),
    kept: numbers,
  }),
  consistent(
    ({ width, height, cells, regions, givens, cages, lines, locked, pattern, ...clued }) => {
      const caged = cages.flatMap((cage) => cage.cells)
      return [
        lengthFault('regions', regions, width * height),
        lengthFault('givens', givens, width * height),
        lengthFault('clues', clued.clues, width * height),
        lengthFault('rowClues', clued.rowClues, height),
        lengthFault('columnClues', clued.columnClues, width),
        cellsFault(
          'cells',
          [...cells, ...clued.holes, ...locked, ...pattern, ...caged],
          width * height,
        ),
        new Set(caged).size < caged.length && 'cages overlap',
        // A clip is no board, so whether a line fits is for the board that takes it to judge.
        cellsFault(
          'lines',
          lines.flatMap((line) => line.cells),
          width * height,
        ),
      ]
    },
  ),
)

/** What is drawn in some cells, on a grid of its own. It belongs to no kind. */
export type Clip = v.InferOutput<typeof clipSchema>

export const movedClip = (clip: Clip, map: CellMap): Clip => ({
  ...clip,
  ...map.to,
  cells: moveCells(map, clip.cells),
  regions: moveValues(map, clip.regions, null),
  givens: moveValues(map, clip.givens, 0),
  holes: moveCells(map, clip.holes),
  clues: moveValues(map, clip.clues, null),
  ...moveLineClues(map, clip),
  cages: moveCages(map, clip.cages),
  lines: moveConstraints(map, clip.lines) as Line[],
  locked: moveCells(map, clip.locked),
  pattern: moveCells(map, clip.pattern),
})

export const isBlank = (clip: Clip): boolean =>
  [clip.regions, clip.clues, clip.rowClues, clip.columnClues]
    .flat()
    .every((each) => each === null) &&
  !clip.givens.some(Boolean) &&
  [clip.holes, clip.cages, clip.lines, clip.locked, clip.pattern].every(
    ({ length }) => length === 0,
  )

const place = wholeNumber(-LONGEST_SIDE, LONGEST_SIDE)
const copiedSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ clip: clipSchema, top: place, left: place }),
)

/** A clip, and where it was copied from. */
export type Copied = v.InferOutput<typeof copiedSchema>

/** The clipboard is open to other programs, and to other versions of this one. */
export function readCopied(text: string): Copied {
  const parsed = v.safeParse(copiedSchema, text)
  if (!parsed.success) throw new Error('The copied cells could not be read. Copy them again.')
  return parsed.output
}
