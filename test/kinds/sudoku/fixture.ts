import fc from 'fast-check'
import { follows } from '../../families/digits/follows'
import { dice, fillings, permutation, tilings } from '../digits/brute-force'

const BOX_HEIGHTS = { 4: 2, 5: 1, 6: 2, 9: 3 }

function boxes(size) {
  const height = BOX_HEIGHTS[size]
  return Array.from({ length: size * size }, (_, cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size]
    return row - (row % height) + Math.floor(column / (size / height))
  })
}

function bruteForce(puzzle, limit) {
  const { regions = boxes(puzzle.size), cages = [] } = puzzle
  const shareCage = (a, b) =>
    cages.some(({ cells, target }) => target !== null && cells.includes(a) && cells.includes(b))
  return fillings(
    puzzle,
    (a, b) => (regions[a] !== null && regions[a] === regions[b]) || shareCage(a, b),
    limit,
  )
}

const draftsOf = (size) =>
  fc
    .tuple(permutation(size), tilings(size), dice(size), dice(size), fc.noBias(fc.nat(3)))
    .map(([digits, tiling, rolls, damages, variant]) => {
      const answer = rolls.map((_, cell) => {
        const row = Math.floor(cell / size)
        return digits[((row % 2) * (size / 2) + (row >> 1) + cell) % size] + 1
      })
      const wrong = (cell) => (rolls[cell] === 0 && damages[cell] < 5 ? 1 : answer[cell])
      const puzzle = {
        kind: 'sudoku',
        size,
        givens: rolls.map((roll, cell) => (roll < (size * size) / 4 ? wrong(cell) : 0)),
      }
      if (variant & 1) {
        const repaint = (region, cell) => (damages[cell] === 19 ? rolls[cell] % size : region)
        puzzle.regions = boxes(size).map((region, cell) =>
          damages[cell] < 3 ? null : repaint(region, cell),
        )
      }
      if (variant & 2) {
        const sumOf = (cells) => cells.reduce((sum, cell) => sum + answer[cell], 0)
        const cages = tiling.map((cells, i) => ({
          cells,
          target: damages[i] === 1 ? null : sumOf(cells),
        }))
        puzzle.cages = cages.filter((_, i) => damages[i] < 10)
      }
      return puzzle
    })

export const sudoku = (picture, extra = {}) => {
  const givens = [...picture.replaceAll('/', '')].map((sign) => parseInt(sign, 17) || 0)
  return { kind: 'sudoku', size: Math.sqrt(givens.length), givens, ...extra }
}

export const sudokuFixture = {
  follows,
  bruteForce,
  drafts: fc.oneof({ arbitrary: draftsOf(4), weight: 3 }, draftsOf(6)),
  // The brute force cannot exhaust a 6×6 that has lost most of its givens.
  smallDrafts: draftsOf(4),
  requests: [
    { size: 4, difficulty: 'easy' },
    { size: 6, difficulty: 'hard' },
    { size: 9, difficulty: 'easy', symmetry: 'quarter' },
    { size: 9, difficulty: 'medium', symmetry: 'mirror' },
    { size: 9, difficulty: 'hard', symmetry: 'rotational' },
    { size: 9, difficulty: 'extreme' },
    { size: 9, difficulty: 'insane' },
    { size: 12, difficulty: 'medium' },
    { size: 7, difficulty: 'medium', variant: 'jigsaw' },
    { size: 9, difficulty: 'hard', variant: 'jigsaw', symmetry: 'diagonal' },
    { size: 4, difficulty: 'easy', variant: 'killer' },
    { size: 9, difficulty: 'medium', variant: 'killer' },
    { size: 9, difficulty: 'hard', variant: 'killer' },
    { size: 6, difficulty: 'extreme', variant: 'killer' },
  ],
  unique: sudoku('12../..1./.1.3/4..1'),
  multiple: sudoku('12../..../..../....'),
  none: sudoku('12../..3./...3/....'),
}
