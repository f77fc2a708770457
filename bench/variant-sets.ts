import { square, touchTable } from '@shared/base/grid'
import { filled, range, sum } from '@shared/base/lists'
import { Random } from '@shared/base/random'
import type { Solution } from '@shared/board/values'
import { constraintRules, type DrawnConstraint } from '@shared/constraints'
import { sudokuBoard } from '@shared/kinds/sudoku/board'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import { provedVerdict } from '@main/engines/solutions'
import { ClueDrawer } from '@main/families/digits/generate/clue-drawing'
import { encodingOf } from '@main/kinds'
import { Budget } from '@main/solving/budget'

/** Variant Sudokus with long clues that overlap, and drafts of them. A seed gives the same whatever the solver. */

const SIZE = 9
const AREA = SIZE ** 2
const BLANK: Sudoku = { kind: 'sudoku', size: SIZE, givens: filled(AREA, 0) }
const CLUES = 300
const CLUES_PER_GIVEN = 12
/** More than the clues of any puzzle that a setter would wait for. */
const FEWEST_CLUES = 16

const THEMES = [
  ['arrow'],
  ['arrow', 'long-arrow'],
  ['little-killer', 'cage'],
  ['little-killer', 'arrow', 'thermo'],
  ['renban'],
  ['renban', 'arrow'],
  ['thermo'],
  ['whisper', 'renban', 'white-dot'],
  ['region-sum'],
  ['zipper', 'between'],
  ['sandwich', 'thermo', 'cage'],
  ['x-sum', 'skyscraper'],
  ['quad', 'black-dot', 'entropic'],
  ['cage', 'arrow', 'region-sum'],
]

type Clue = (puzzle: Sudoku) => Sudoku

/** Filled in row order, with no help from the solver that is being measured. */
function answerFrom(random: Random): Solution {
  const { units } = sudokuBoard(BLANK)
  const digits = filled(AREA, 0)
  const fill = (cell: number): boolean =>
    cell === AREA ||
    random.shuffled(range(SIZE, 1)).some((digit) => {
      const isSeen = units.some(
        ({ cells }) =>
          cells.includes(cell) && cells.some((peer) => peer < cell && digits[peer] === digit),
      )
      digits[cell] = digit
      return !isSeen && fill(cell + 1)
    })
  fill(0)
  return digits
}

function walk(random: Random, length: number, isOpen: (cell: number, path: number[]) => boolean) {
  const path = [random.below(AREA)]
  for (;;) {
    const next = touchTable(square(SIZE))[path[path.length - 1]].filter((cell) =>
      isOpen(cell, path),
    )
    if (next.length === 0 || path.length === length) return path
    path.push(random.pick(next))
  }
}

function clueOf(type: string, answer: Solution, random: Random): Clue | undefined {
  const total = (cells: number[]) => sum(cells.map((cell) => answer[cell]))
  if (type === 'cage') {
    const cells = walk(random, 2 + random.below(5), (cell, path) =>
      path.every((other) => answer[other] !== answer[cell]),
    )
    return (puzzle) =>
      puzzle.cages?.some((cage) => cage.cells.some((cell) => cells.includes(cell)))
        ? puzzle
        : { ...puzzle, cages: [...(puzzle.cages ?? []), { cells, target: total(cells) }] }
  }
  const drawn = (clue?: DrawnConstraint): Clue | undefined =>
    clue && ((puzzle) => ({ ...puzzle, constraints: [...(puzzle.constraints ?? []), clue] }))
  if (type === 'long-arrow') {
    const cells = walk(random, 7 + random.below(12), (cell, path) => !path.includes(cell))
    const [tens, ones] = cells
    const isMet = ones === tens + 1 && 10 * answer[tens] + answer[ones] === total(cells.slice(2))
    return isMet ? drawn({ type: 'arrow', cells, pill: 2 }) : undefined
  }
  const rules = constraintRules({ type })
  const drawer = new ClueDrawer(sudokuBoard(BLANK), answer)
  const start = random.below(AREA)
  if (rules.shape !== 'line') return drawn(random.shuffled(drawer.cluesAt(rules, start))[0])
  return drawn(drawer.shapesFrom(rules, start, 3 + random.below(4), random, new Budget())[0])
}

const given =
  (cell: number, digit: number): Clue =>
  (puzzle) => ({ ...puzzle, givens: puzzle.givens.with(cell, digit) })

/** The first clues of an endless supply that leave one solution, and then three ways to spoil that. */
function puzzleAndDrafts(theme: string[], random: Random): Sudoku[] {
  const answer = answerFrom(random)
  const cells = random.shuffled(range(AREA))
  const clues = range(CLUES).map((i) => {
    const cell = cells[Math.floor(i / CLUES_PER_GIVEN)]
    if (i % CLUES_PER_GIVEN === 0) return given(cell, answer[cell])
    const type = random.pick(theme)
    for (;;) {
      const clue = clueOf(type, answer, random)
      if (clue) return clue
    }
  })
  const from = (some: Clue[]) => some.reduce((puzzle, clue) => clue(puzzle), BLANK)
  const isUnique = (count: number) =>
    provedVerdict(encodingOf(from(clues.slice(0, count))), new Budget()) === 'unique'
  let count = CLUES
  while (count > FEWEST_CLUES && isUnique(count - 1)) count--
  const some = (share: number) => clues.slice(0, Math.round(share * count))
  const wrong = given(cells[AREA - 1], (answer[cells[AREA - 1]] % SIZE) + 1)
  return [some(1), some(0.7), some(0.5), [...some(0.55), wrong]].map(from)
}

export const variantSet = (seed: string, rounds: number): Sudoku[] =>
  range(rounds).flatMap((round) =>
    THEMES.flatMap((theme) => puzzleAndDrafts(theme, new Random(seed, round, ...theme))),
  )
