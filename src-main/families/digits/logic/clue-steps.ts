import { countBits, hasOneBit } from '@shared/base/bits'
import { cheapest, groupBy, memoize } from '@shared/base/lists'
import { constraintRules } from '@shared/constraints'
import type { NamedSteps } from '@shared/constraints/constraint'
import type { Budget } from '@main/solving/budget'
import type { Deduction, Removals, Technique } from '@main/solving/reasoning'
import { boardPairsAt, ClueSet, cluesOf, type Clue } from './clue-sets'
import { wordedFinding, type ClueFinding, type Worded } from './clue-words'
import { areasOf, eachPlace } from './finder'
import type { DigitState } from './state'

/** The steps that take a clue whole: by itself, with a house, or with another clue. */

/** Two clues with more open cells than this are too much to hold in mind. */
const MOST_OPEN = 12
function stepOf(state: DigitState, set: ClueSet, finding: ClueFinding, effort: number): Deduction {
  const { clues, house, cells } = set
  const { removed, marked } = finding
  const words = memoize<void, Worded>(() => wordedFinding(state, set, finding))
  const [first, ...others] = [...clues, ...(house ? [house] : [])]
  return {
    cells,
    removed,
    effort: Math.min(effort + 0.05 * Math.max(state.openIn(cells).length - 3, 0), 0.8),
    needs: () => words().needs,
    text: () => words().text,
    figure: () => ({
      areas: areasOf([first], others),
      marked,
      failure: words().failure,
    }),
  }
}

/** A clue by itself gives all that it can at once. With more in play, a step is about cells that lose alike. */
function inside(state: DigitState, set: ClueSet, budget: Budget): ClueFinding | undefined {
  const { candidates } = state
  const all = set.fillings.losses(set.fillings.own, candidates, budget)
  const best = cheapest(all, ([cell, lost]) => countBits(candidates[cell] & ~lost))
  if (!best) return undefined
  const sideOf = (cell: number) => set.clues.findIndex(({ cells }) => cells.includes(cell))
  const isAlike = ([cell, lost]: Removals[number]) =>
    lost === best[1] && sideOf(cell) === sideOf(best[0])
  const removed = set.house || set.clues.length > 1 ? all.filter(isAlike) : all
  return {
    proved: removed.map(([cell, lost]) => ({
      ...set.fillings.own[set.cells.indexOf(cell)],
      lost,
    })),
    removed,
  }
}

function outside(state: DigitState, set: ClueSet, budget: Budget): ClueFinding | undefined {
  const { cells, fillings, onlookers } = set
  const open = onlookers.filter((each) => !hasOneBit(state.candidates[each.cell]))
  const [[cell, lost] = []] = fillings.losses(open, state.candidates, budget)
  const onlooker = onlookers.find((each) => each.cell === cell)
  if (!onlooker || !lost) return undefined
  const proved = [{ ...onlooker, lost }]
  const isPaired = boardPairsAt(state)[onlooker.cell].some(({ pair }) =>
    pair.cells.some((at) => cells.includes(at)),
  )
  if (isPaired) return { proved, removed: [[onlooker.cell, lost]] }
  const tied = onlooker.ties.map(({ at }) => cells[at])
  const holders = state.holdersOf(tied, lost)
  return {
    proved,
    removed: state.removalsSeeing(holders, lost),
    marked: state.marksOf(holders, lost),
  }
}

const hasBoardPairs = (state: DigitState) => boardPairsAt(state).some(({ length }) => length > 0)

function withHouses(state: DigitState): ClueSet[] {
  const { houses } = state
  return [
    ...cluesOf(state).flatMap((clue) =>
      houses.flatMap((house) => {
        const shared = house.cells.filter((cell) => clue.cells.includes(cell)).length
        return shared > 1 && shared < state.size ? new ClueSet(state, [clue], house) : []
      }),
    ),
    ...(hasBoardPairs(state) ? houses.map((house) => new ClueSet(state, [], house)) : []),
  ]
}

/** Two clues meet if they share a cell, or if two pairs of their cells see each other. */
function meetings(state: DigitState): ClueSet[] {
  const clues = cluesOf(state)
  const meet = (a: Clue, b: Clue) =>
    a.cells.some((cell) => b.cells.includes(cell)) ||
    a.cells.flatMap((cell) => b.cells.filter((other) => state.sees(cell, other))).length > 1
  return clues
    .flatMap((b, i) =>
      clues.slice(0, i).flatMap((a) => (meet(a, b) ? new ClueSet(state, [a, b]) : [])),
    )
    .sort((a, b) => a.cells.length - b.cells.length)
}

/** The steps of one clue, which a type of constraint may give names of its own. */
const LONE_STEPS = {
  whole: { name: 'Whole clue', effort: 0.15, look: inside },
  held: { name: 'Digit a clue must hold', effort: 0.3, look: outside },
} satisfies Record<keyof NamedSteps, unknown>

export function clueTechniques(state: DigitState): Technique[] {
  const alone = cluesOf(state).flatMap((clue) =>
    clue.constraint ? { set: new ClueSet(state, [clue]), ...constraintRules(clue.constraint) } : [],
  )
  const lone = Object.entries(LONE_STEPS).flatMap(([step, { name: usual, effort, look }]) =>
    [...groupBy(alone, ({ steps }) => steps?.[step as keyof NamedSteps]?.technique ?? usual)].map(
      ([name, alike]): Technique => ({
        name,
        difficulty: 'medium',
        effort,
        find: eachPlace(
          state,
          () => alike.map(({ set }) => set),
          (set, budget) => {
            const finding = state.openIn(set.cells).length > 1 && look(state, set, budget)
            return finding ? stepOf(state, set, finding, effort) : null
          },
        ),
      }),
    ),
  )
  const joint = (name: string, effort: number, list: typeof meetings): Technique => ({
    name,
    difficulty: 'hard',
    effort,
    find: eachPlace(
      state,
      () => list(state),
      (set, budget) => {
        const open = state.openIn(set.cells).length
        if (open < 2 || (open > MOST_OPEN && !set.house)) return null
        const finding = inside(state, set, budget) ?? outside(state, set, budget)
        return finding ? stepOf(state, set, finding, effort) : null
      },
      true,
    ),
  })
  if (alone.length === 0 && !hasBoardPairs(state)) return []
  return [...lone, joint('Clue in a house', 0.05, withHouses), joint('Two clues', 0.25, meetings)]
}
