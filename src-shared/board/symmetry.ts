import { symmetryMap, type Symmetry } from '@shared/base/cell-map'
import { cellsOf, type Grid } from '@shared/base/grid'
import { memoize } from '@shared/base/lists'

/** The move that leaves a board of each symmetry as it was. */
const MOVES = {
  rotational: { mirrored: false, turns: 2 },
  mirror: { mirrored: true, turns: 0 },
  diagonal: { mirrored: true, turns: 3 },
  quarter: { mirrored: false, turns: 1 },
} satisfies Record<string, Symmetry>

export type SymmetryName = keyof typeof MOVES

export const SYMMETRY_NAMES = Object.keys(MOVES) as SymmetryName[]

export const SYMMETRY_LABELS: Record<SymmetryName, string> = {
  rotational: 'half-turn',
  mirror: 'mirror',
  diagonal: 'diagonal',
  quarter: 'quarter-turn',
}

/** A quarter turn and a diagonal need a square. */
export const suitsGrid = (symmetry: SymmetryName, { width, height }: Grid): boolean =>
  width === height || MOVES[symmetry].turns % 2 === 0

/** For each cell, the cell that a move takes it to. */
export type Image = readonly number[]

const imagesByKey = memoize((key: string): Image[] => {
  const [width, height, symmetry] = JSON.parse(key) as [number, number, SymmetryName | null]
  const identity = cellsOf({ width, height })
  if (!symmetry) return [identity]
  const map = symmetryMap({ width, height }, MOVES[symmetry])
  const images = [identity]
  for (const image of images) {
    const next = image.map((cell) => map.cell(cell) ?? cell)
    if (next.some((to, cell) => to !== cell)) images.push(next)
  }
  return images
})

/** Every move that a symmetry allows, starting with the one that moves nothing. */
export const imagesOf = ({ width, height }: Grid, symmetry?: SymmetryName): Image[] =>
  imagesByKey(JSON.stringify([width, height, symmetry]))

export const orbitOf = (images: Image[], cell: number): number[] => [
  ...new Set(images.map((image) => image[cell])),
]

/** The sets of cells that a symmetry makes alike, in order of their first cells. */
export const orbitsOf = (images: Image[]): number[][] =>
  images[0].map((cell) => orbitOf(images, cell)).filter((orbit) => orbit[0] === Math.min(...orbit))

/** Whether cells that share a label still do after every move. Null is no label. */
export function isPartitionSymmetric(images: Image[], labels: readonly unknown[]): boolean {
  return images.slice(1).every((image) => {
    const partners = new Map<unknown, unknown>([[null, null]])
    return labels.every((label, cell) => {
      if (!partners.has(label)) partners.set(label, labels[image[cell]] ?? undefined)
      return partners.get(label) === labels[image[cell]]
    })
  })
}

export const SYMMETRY_OPTION = { label: 'Symmetry', choices: ['none' as const, ...SYMMETRY_NAMES] }
