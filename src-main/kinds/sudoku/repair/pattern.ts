import { square } from '@shared/base/grid'
import { cheapest, groupBy, range } from '@shared/base/lists'
import { patternOf, withDesign } from '@shared/board/design'
import { orbitOf } from '@shared/board/symmetry'
import type { Cells, Solution } from '@shared/board/values'
import { sudokuRules } from '@shared/kinds/sudoku'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import { solutionsOf } from '@main/engines/solutions'
import { imagesFor } from '@main/families/symmetry'
import type { Attempt, RepairContext, Repairer } from '@main/interfaces/repairer'
import { sudokuEncoding } from '../encoding'
import { withGivens } from '../generate/dig'

const LIMITS = {
  /** Solutions are counted this far, which is enough to tell a better pair of digits. */
  counted: 400,
  /** For each given that may change. */
  steps: 12,
}
/** No classic 9×9 with fewer givens is unique (McGuire, Tugemann and Civario, 2012). */
const FEWEST_GIVENS = 17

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
  let count = solutionsTo(puzzle, LIMITS.counted).length
  for (let steps = LIMITS.steps * free.length; steps > 0 && count > 1; steps--) {
    const cells = random.shuffled(free).slice(0, 2)
    const loose = withGivens(puzzle, cells, () => 0)
    const all = count < LIMITS.counted / 4 ? solutionsTo(loose, 2 * LIMITS.counted) : []
    let best: Solution[] | undefined
    if (all.length > 0 && all.length < 2 * LIMITS.counted) {
      const alike = groupBy(all, (solution) => cells.map((cell) => solution[cell]).join())
      best = cheapest(random.shuffled(alike.values()), ({ length }) => length)
    } else {
      const other = base.randomSolution(loose, random, budget)
      if (other)
        best = solutionsTo(
          withGivens(loose, cells, (cell) => other[cell]),
          Math.min(count + 1, LIMITS.counted),
        )
    }
    if (!best || best.length > count) continue
    ;[[answer], count] = [best, best.length]
    puzzle = withGivens(loose, cells, (cell) => answer[cell])
  }
  return { puzzle, answer, isUnique: count === 1 }
}

/** Keeps givens on the cells that the setter marked or filled, and on no other. Their digits may change. */
export function patternRepairer(
  base: Repairer<Sudoku>,
  original: Sudoku,
): Repairer<Sudoku> | undefined {
  const marked = patternOf(original, square(original.size))
  if (marked.length === 0) return undefined
  const images = imagesFor(original)
  const cells = range(original.givens.length).filter((cell) =>
    orbitOf(images, cell).some((each) => marked.includes(each) || original.givens[each]),
  )
  const holds = ({ givens }: Sudoku) =>
    givens.every((digit, cell) => digit > 0 === cells.includes(cell))
  const blank = cells.filter((cell) => !original.givens[cell])

  function fitted({ puzzle, answer }: Attempt<Sudoku>, free: Cells, context: RepairContext) {
    const start = { puzzle: withGivens(puzzle, cells, (cell) => answer[cell]), answer }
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
        .map((digit) => withGivens(attempt.puzzle, [cell], () => digit))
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
