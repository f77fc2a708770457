import fc from 'fast-check'
import { Random } from '@shared/base/random'
import { regionCells, renumbered } from '@shared/board/regions'
import { boxesOf } from '@shared/board/boxes'
import { classic, solved } from './support'

/** Boards made from a seed, in the form in which readers give them back. */

const neighbours = (size, cell) =>
  [
    cell % size > 0 && cell - 1,
    cell % size < size - 1 && cell + 1,
    cell - size,
    cell + size,
  ].filter((next) => next !== false && next >= 0 && next < size * size)

/** Connected regions, grown from `count` cells. */
export function grownRegions(random, size, count = size) {
  const regions = Array(size * size).fill(null)
  const frontier = random.shuffled(regions.keys()).slice(0, count)
  frontier.forEach((cell, region) => (regions[cell] = region))
  while (frontier.length > 0) {
    const at = random.below(frontier.length)
    const free = neighbours(size, frontier[at]).filter((cell) => regions[cell] === null)
    if (free.length === 0) frontier.splice(at, 1)
    else regions[frontier[frontier.push(random.pick(free)) - 1]] = regions[frontier[at]]
  }
  return renumbered(regions)
}

/** Cuts a path that snakes along the rows into pieces of the given lengths. */
function snakeGroups(size, lengthOf) {
  const groups = Array(size * size)
  for (let step = 0, group = 0; step < size * size; group++) {
    for (let left = lengthOf(size * size - step); left > 0; left--, step++) {
      const [row, along] = [Math.floor(step / size), step % size]
      groups[row * size + (row % 2 ? size - 1 - along : along)] = group
    }
  }
  return renumbered(groups)
}

const cellLists = (groups) => [...regionCells(groups).values()]

export const starBattle = (random, size) => ({
  kind: 'queens',
  size,
  stars: 1 + random.below(3),
  regions: grownRegions(random, size),
})

/** From one cage to one for each cell, so that the walls have runs of every length. */
export const kenken = (random, size) => ({
  kind: 'kenken',
  size,
  cages: cellLists(grownRegions(random, size, 1 + Math.floor(random.next() ** 2 * size ** 2))).map(
    (cells) => ({
      cells,
      op: cells.length === 1 ? '=' : random.pick(cells.length === 2 ? [...'+-*/'] : [...'+*']),
      target: 1 + random.below(5000),
    }),
  ),
})

export function sudoku(random, size) {
  const share = random.next() ** 2
  return classic(solved(size).map((digit) => (random.chance(share) ? digit : 0)))
}

/** Boxes of any shape, with two cells swapped between neighbours where that keeps them whole. */
export function jigsaw(random, size) {
  const height = random.pick([...Array(size + 1).keys()].filter((h) => size % h === 0))
  const regions = boxesOf(size, height)
  if (height > 1 && height < size && random.chance(0.7)) {
    const [last, first] = [size / height - 1, (height - 1) * size + size / height]
    ;[regions[last], regions[first]] = [regions[first], regions[last]]
  }
  return { ...sudoku(random, size), regions }
}

export function killer(random, size) {
  const lengthOf = (left) => (left <= 4 ? left : left === 5 ? 3 : 2 + random.below(3))
  const cages = cellLists(snakeGroups(size, lengthOf))
  return {
    ...jigsaw(random, size),
    cages: cages.map((cells) => ({ cells, target: 3 + random.below(3 * size) })),
  }
}

export const seeded = (make, min, max) =>
  fc
    .noBias(fc.tuple(fc.nat(), fc.integer({ min, max })))
    .map(([seed, size]) => make(new Random(seed), size))
