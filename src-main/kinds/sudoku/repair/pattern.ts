import { square } from '@shared/base/grid'
import { cheapest, groupBy, range } from '@shared/base/lists'
import { patternOf, symmetryOf, withDesign } from '@shared/board/design'
import { imagesOf, orbitOf } from '@shared/board/symmetry'
import type { Cells, Solution } from '@shared/board/values'
import { sudokuRules } from '@shared/kinds/sudoku'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import { solutionsOf } from '@main/engines/solutions'
import type { Attempt, RepairContext, Repairer } from '@main/interfaces/repairer'
import { sudokuEncoding } from '../encoding'

const MOST_COUNTED = 400
const STEPS_PER_GIVEN = 12
/** No classic 9×9 with fewer givens is unique (McGuire, Tugemann and Civario, 2012). */
const FEWEST_GIVENS = 17

const withDigits = (puzzle: Sudoku, cells: Cells, digitAt: (cell: number) => number): Sudoku => ({
  ...puzzle,
  givens: puzzle.givens.map((digit, cell) => (cells.includes(cell) ? digitAt(cell) : digit)),
})

/** Changes the digits in `free` cells, two at a time, to those that leave fewest solutions. */
function tightened(
  start: Attempt<Sudoku>,
  free: Cells,
  base: Repairer<Sudoku>,
  { random, budget }: RepairContext,
) {
  const solutionsTo = (puzzle: Sudoku, most: number) => {
    const found = solutionsOf(sudokuEncoding(puzzle), most, budget)
    budget.spend(20 + 3 * found.length)
    return found
  }
  let { puzzle, answer } = start
  let count = solutionsTo(puzzle, MOST_COUNTED).length
  for (let steps = STEPS_PER_GIVEN * free.length; steps > 0 && count > 1; steps--) {
    const cells = random.shuffled(free).slice(0, 2)
    const loose = withDigits(puzzle, cells, () => 0)
    const all = count < MOST_COUNTED / 4 ? solutionsTo(loose, 2 * MOST_COUNTED) : []
    let best: Solution[] | undefined
    if (all.length > 0 && all.length < 2 * MOST_COUNTED) {
      const alike = groupBy(all, (solution) => cells.map((cell) => solution[cell]).join())
      best = cheapest(random.shuffled(alike.values()), ({ length }) => length)
    } else {
      const other = base.randomSolution(loose, random, budget)
      if (other)
        best = solutionsTo(
          withDigits(loose, cells, (cell) => other[cell]),
          Math.min(count + 1, MOST_COUNTED),
        )
    }
    if (!best || best.length > count) continue
    ;[[answer], count] = [best, best.length]
    puzzle = withDigits(loose, cells, (cell) => answer[cell])
  }
  return { puzzle, answer, isUnique: count === 1 }
}

/** Keeps givens on the cells that the setter marked or filled, and on no other. Their digits may change. */
export function patternRepairer(
  base: Repairer<Sudoku>,
  original: Sudoku,
): Repairer<Sudoku> | undefined {
  const grid = square(original.size)
  const marked = patternOf(original, grid)
  if (marked.length === 0) return undefined
  const images = imagesOf(grid, symmetryOf(original, grid))
  const cells = range(original.givens.length).filter((cell) =>
    orbitOf(images, cell).some((each) => marked.includes(each) || original.givens[each]),
  )
  const holds = ({ givens }: Sudoku) =>
    givens.every((digit, cell) => digit > 0 === cells.includes(cell))
  const blank = cells.filter((cell) => !original.givens[cell])

  function fitted({ puzzle, answer }: Attempt<Sudoku>, free: Cells, context: RepairContext) {
    const start = { puzzle: withDigits(puzzle, cells, (cell) => answer[cell]), answer }
    const unlocked = free.filter((cell) => !context.pinned && !context.locked.has(cell))
    const found = tightened(start, unlocked, base, context)
    return found.isUnique ? found : null
  }

  return {
    ...base,
    design: {
      name: 'the pattern of givens',
      without: withDesign(original, 'pattern', undefined),
      holds: (puzzle) => holds(puzzle) && (base.design?.holds(puzzle) ?? true),
      fault(puzzle) {
        const isClassic = puzzle.size === 9 && sudokuRules.variant(puzzle) === 'Sudoku'
        if (!isClassic || cells.length >= FEWEST_GIVENS) return undefined
        return {
          text: `The pattern has ${cells.length} cells, and a unique Sudoku needs ${FEWEST_GIVENS} givens or more`,
        }
      },
    },
    // Filling the pattern is part of finishing the board.
    changes: (before, after) =>
      base
        .changes(before, after)
        .map((change) =>
          change.noun === 'given' && change.verb === 'add'
            ? { ...change, weight: 0, undo: () => null }
            : change,
        ),
    editsAt: (attempt, cell, locked) => [
      ...base.editsAt(attempt, cell, locked).filter(holds),
      ...range(cells.includes(cell) ? original.size : 0, 1)
        .filter((digit) => digit !== attempt.puzzle.givens[cell])
        .map((digit) => withDigits(attempt.puzzle, [cell], () => digit))
        .filter((edited) => sudokuRules.clashes(edited, edited.givens).length === 0),
    ],

    approach(puzzle, context) {
      const near = base.approach(puzzle, context)
      return near && fitted(near, cells, context)
    },

    complete(puzzle, context) {
      const near = base.approach(puzzle, context)
      const keepsGivens =
        near && puzzle.givens.every((digit, cell) => !digit || digit === near.answer[cell])
      return keepsGivens ? (fitted(near, blank, context)?.puzzle ?? null) : null
    },
  }
}
