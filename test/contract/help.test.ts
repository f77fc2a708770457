import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { solutionsOf } from '@main/engines/solutions'
import { encodingOf } from '@main/kinds'
import { pageHint } from '@main/publish/page-hints'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import { hint } from '@main/workshop/grade/hint'
import { memoize, range } from '@shared/base/lists'
import { withCell, withMark } from '@shared/input/play'
import { RULES } from '@shared/kinds'
import {
  allMistakes,
  brokenRules,
  cellToReveal,
  firstMistake,
  positionOf,
} from '@shared/puzzles/mistakes'
import { isSolved } from '@shared/puzzles/puzzle'
import { EACH_KIND, EACH_RULE } from './fixtures'

/** The order in which cells are put right, how many are, and then some moves made at random. */
const games = fc.record({
  seed: fc.nat(2),
  order: fc.infiniteStream(fc.noBias(fc.nat())),
  share: fc.noBias(fc.nat(100)),
  moves: fc.array(fc.noBias(fc.tuple(fc.nat(), fc.nat(), fc.boolean())), { maxLength: 4 }),
})

/** A cell is crossed out with 0. */
const put = ({ filler }, marks, cell, value) =>
  withCell(marks, cell, value, filler !== undefined && value === 0 ? 1 : 0)

/** A tap, a digit or some pencil marks. */
function moved(puzzle, marks, [at, choice, isOther]) {
  const { press, digits } = RULES[puzzle.kind].play
  const cell = at % marks.values.length
  if (press) return press(puzzle, marks, { cell, secondary: isOther })(marks, cell)
  if (digits.givens(puzzle)[cell]) return marks
  const largest = digits.largest(puzzle)
  return isOther
    ? withMark(marks, 'notes', cell, 2 * (choice % 2 ** largest))
    : withMark(marks, 'values', cell, 1 + (choice % largest))
}

describe.each(EACH_KIND)('help with $name', ({ kind, runs, requests: [{ rules }] }) => {
  const { play, values } = RULES[kind]
  const made = memoize((seed) => {
    const puzzle = generate({ kind, size: 6, difficulty: 'easy', rules }, [seed], new Budget())
    const answer = values(puzzle, solutionsOf(encodingOf(puzzle), 1, new Budget())[0])
    return { puzzle, answer }
  })
  const canBeSet = (answer, cell) => answer[cell] !== 0 || play.filler !== undefined

  function played({ seed, order, share, moves }) {
    const { puzzle, answer } = made(seed)
    const right = range(answer.length)
      .filter((cell) => order.next().value % 100 < share && canBeSet(answer, cell))
      .reduce((marks, cell) => put(play, marks, cell, answer[cell]), play.start(puzzle))
    const marks = moves.reduce((marks, move) => moved(puzzle, marks, move), right)
    const hints = [
      hint(puzzle, positionOf(puzzle, marks), new Budget()),
      pageHint({ puzzle, answer, position: positionOf(puzzle, marks), letters: false }),
    ]
    return { puzzle, answer, marks, hints }
  }

  const forGames = (holds) =>
    fc.assert(
      fc.property(games, (game) => {
        const position = played(game)
        fc.pre(!isSolved(position.puzzle, position.marks.values))
        holds(position)
      }),
      { numRuns: runs(40) },
    )

  test('Check, Reveal and both hints find the same mistake, or none', () =>
    forGames(({ puzzle, answer, marks, hints }) => {
      const checked = allMistakes(puzzle, marks, answer)
      const [broken] = brokenRules(puzzle, positionOf(puzzle, marks))
      for (const { mistake } of hints) {
        expect(mistake === undefined).toBe(checked === undefined)
        if (broken) expect(mistake.text).toBe(`${broken.text}.`)
        else expect(mistake?.cells[0]).toBe(checked?.cells[0])
      }
      if (checked) expect(cellToReveal(puzzle, marks, answer, [])).toBe(checked.cells[0])
    }))

  test('Check blames only cells that Reveal can put right, and passes no wrong entry', () =>
    forGames(({ puzzle, answer, marks }) => {
      const blamed = allMistakes(puzzle, marks, answer)?.cells ?? []
      for (const cell of blamed) expect(cellToReveal(puzzle, marks, answer, [cell])).toBe(cell)
      const wrong = play.entries(puzzle, marks).filter(([cell, value]) => answer[cell] !== value)
      if (blamed.length === 0) expect(wrong).toEqual([])
    }))

  test('with no mistake, a hint is true of the answer and fills a cell', () =>
    forGames(({ answer, marks, hints }) => {
      for (const { mistake, steps } of hints) {
        if (mistake) continue
        const placed = steps.flatMap((step) => step.placed)
        const removed = steps.flatMap((step) => step.removed)
        expect(placed.filter(([cell, value]) => answer[cell] !== value)).toEqual([])
        expect(removed.filter(([cell, lost]) => lost & (1 << answer[cell]))).toEqual([])
        expect(placed.some(([cell, value]) => marks.values[cell] !== value)).toBe(true)
      }
    }))

  test('Reveal alone finishes the puzzle', () =>
    forGames(({ puzzle, answer, marks }) => {
      for (let cell; (cell = cellToReveal(puzzle, marks, answer, [])) !== undefined;)
        marks = put(play, marks, cell, answer[cell])
      expect(isSolved(puzzle, marks.values)).toBe(true)
    }))
})

describe.each(EACH_RULE)(
  'a full board of $name',
  ({ kind, unique, multiple, bruteForce, runs }) => {
    const { play, values, clashes, unmet } = RULES[kind]

    test('that is wrong names a broken rule', () =>
      fc.assert(
        fc.property(fc.constantFrom(unique, multiple), games, (puzzle, { moves }) => {
          const answers = bruteForce(puzzle, 20).map((solution) => values(puzzle, solution))
          const start = play.start(puzzle)
          const solved = { ...start, values: answers[0].map((each, i) => each || start.values[i]) }
          const changed = moves.reduce((marks, move) => moved(puzzle, marks, move), solved).values
          const marks = changed.reduce((marks, value, cell) => put(play, marks, cell, value), start)
          const position = positionOf(puzzle, marks)
          const broken = play.startsFull
            ? [...clashes(puzzle, changed), ...unmet(puzzle, changed)]
            : brokenRules(puzzle, position)
          expect(broken.length === 0).toBe(isSolved(puzzle, changed))
          if (broken.length > 0 && !play.startsFull)
            expect(firstMistake(puzzle, position, answers).cells).not.toEqual([])
        }),
        { numRuns: runs(60) },
      ))
  },
)
