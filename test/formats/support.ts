import { usualBoxes } from '@shared/board/boxes'
import { readPuzzles } from '@main/formats'

export const entries = (text, options = {}) => [...readPuzzles(text, options).entries]

/** Each puzzle, or the fault in its place. */
export const read = (text, options = {}) =>
  entries(text, options).map((entry) => entry.puzzle ?? entry)

export const classic = (givens) => {
  const size = Math.sqrt(givens.length)
  return { kind: 'sudoku', size, givens, regions: usualBoxes(size) }
}

/** A solved grid, made by shifting the first row. */
export function solved(size) {
  const height = [4, 3, 2, 1].find((h) => size % h === 0 && h * h <= size)
  return Array.from({ length: size * size }, (_, cell) => {
    const row = Math.floor(cell / size)
    return (((row % height) * (size / height) + Math.floor(row / height) + cell) % size) + 1
  })
}

export const listedPipes = (width, tiles) => ({
  kind: 'pipes',
  width,
  height: tiles.length / width,
  tiles,
  source: { cell: 0, side: 'N' },
  drain: { cell: tiles.length - 1, side: 'E' },
})
