import { cellsOf, columnOf, rowOf, type Grid } from '@shared/base/grid'
import { filled, range } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import { layWord } from '@shared/stamps/letters'
import type { Colouring, Motif } from '@shared/stamps/motif'

export interface Placement {
  colouring: Colouring
  /** How far it is from the middle of the board, in cells. */
  offset: number
}

/** Darker than the palette, so that a word stands out from the regions that Finish adds. */
const LETTER_COLOURS = ['#c8203c', '#1f4fd0', '#15753c', '#7a2cc0', '#b4500a', '#0c7285']
const MOST_PLACEMENTS = 25

const blank = (grid: Grid): Colouring => filled(grid.width * grid.height, null)

function wordPlacements(text: string, grid: Grid, random: Random): Placement[] {
  const lay = (options: Parameters<typeof layWord>[2]) => {
    const laid = layWord(text, grid, options)
    if ('problem' in laid) throw new Error(laid.problem)
    return laid
  }
  const centred = lay({})
  // Tall letters leave less room for the other regions.
  const others = range(2 * MOST_PLACEMENTS).map((i) =>
    lay({ random, height: i % 2 ? 5 : undefined, mostStagger: 2 }),
  )
  return [centred, ...others, lay({ height: 5 })].map(({ letters, height }) => {
    const colouring = blank(grid)
    letters.forEach(({ cells }, i) => {
      for (const cell of cells) colouring[cell] = LETTER_COLOURS[i % LETTER_COLOURS.length]
    })
    const inked = letters.flatMap(({ cells }) => cells)
    const offCentre = (places: number[], length: number) =>
      Math.abs(Math.min(...places) + Math.max(...places) + 1 - length) / 2
    const [rows, columns] = [rowOf, columnOf].map((of) => inked.map((cell) => of(grid, cell)))
    const stagger = new Set(letters.map(({ cells }) => rowOf(grid, cells[0]))).size - 1
    const offset = offCentre(rows, grid.height) + offCentre(columns, grid.width) + stagger
    return { colouring, offset: offset + (height < centred.height ? 1 : 0) }
  })
}

function motifPlacements(motif: Motif, grid: Grid): Placement[] {
  const corners = { width: grid.width - motif.width + 1, height: grid.height - motif.height + 1 }
  if (corners.width < 1 || corners.height < 1)
    throw new Error('The picture is larger than the board.')
  if (!motif.colours.some(Boolean)) throw new Error('Nothing is left of the picture at this size.')
  return cellsOf(corners).map((corner) => {
    const [top, left] = [rowOf(corners, corner), columnOf(corners, corner)]
    const colouring = blank(grid)
    motif.colours.forEach((colour, cell) => {
      colouring[(top + rowOf(motif, cell)) * grid.width + left + columnOf(motif, cell)] = colour
    })
    const offset = Math.hypot(top - (corners.height - 1) / 2, left - (corners.width - 1) / 2)
    return { colouring, offset }
  })
}

/** Where a word or a picture could lie, the most central first. Throws why if there is nowhere. */
export const placementsOf = (subject: string | Motif, grid: Grid, random: Random): Placement[] =>
  (typeof subject === 'string'
    ? wordPlacements(subject, grid, random)
    : motifPlacements(subject, grid)
  )
    .sort((a, b) => a.offset - b.offset)
    .slice(0, typeof subject === 'string' ? undefined : MOST_PLACEMENTS)
