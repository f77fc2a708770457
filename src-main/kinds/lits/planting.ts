import { rowOf } from '@shared/base/grid'
import { groupBy } from '@shared/base/lists'
import { keptOf } from '@shared/board/design'
import { regionCells } from '@shared/board/regions'
import type { Lits } from '@shared/kinds/lits'
import { solvablePart } from '@main/families/near-answer'
import { paintedWith } from '@main/families/regions/repainting'
import type { Settled, ShadingGenre } from '@main/families/shading/genre'
import { literalsOf } from '@main/families/shading/random-shading'
import type { Part } from '@main/interfaces/explainer'
import type { Attempt, RepairContext } from '@main/interfaces/repairer'
import { Learner } from '@main/solving/learner/learner'
import { encode, modelOf } from './encoding'
import { tetrominoesOn } from './tetrominoes'

const PLANTING_WORK_PER_CELL = 100
/** In rows: how far out of order a tetromino may be tried, as the board is packed from the top. */
const DISORDER = 1.5

/** A tetromino for each drawn region, which may reach into unpainted cells, and as many new ones as fit. */
function packed(
  draft: Lits,
  before: Lits,
  { pinned, random, budget }: RepairContext,
  settled?: Settled,
): Attempt<Lits> | null {
  const { regions } = draft
  const kept = keptOf(draft)
  const lists = groupBy(tetrominoesOn(draft), ({ cells }) => {
    const owner = regions[cells.find((cell) => regions[cell] !== null) ?? cells[0]]
    const mayGrow = owner === null || !kept.includes(owner)
    const fits = cells.every(
      (cell) => regions[cell] === owner || (mayGrow && regions[cell] === null),
    )
    return fits ? owner : undefined
  })
  const needed = [...regionCells(regions).keys()].map((region) => lists.get(region) ?? [])
  const spare = lists.get(null) ?? []
  const all = [...needed.flat(), ...spare]
  const model = modelOf(draft, needed, spare)
  budget.spend(5 * model.variables)
  const learner = new Learner(model)
  const variableOf = (index: number) => regions.length + index + 1
  all.forEach(({ cells }, index) =>
    learner.prefer(
      variableOf(index),
      1 + (draft.height - rowOf(draft, cells[0]) + DISORDER * random.next()) / draft.height,
    ),
  )
  const assumed = pinned ? model.identify(pinned) : literalsOf(model, settled)
  if (
    !budget.attempt({ work: PLANTING_WORK_PER_CELL * regions.length }, (share) =>
      learner.solve(share, assumed),
    )
  )
    return null
  const laid = all.filter((_, index) => learner.isTrue(variableOf(index))).map(({ cells }) => cells)
  return { puzzle: paintedWith(draft, laid, before.regions), answer: model.decode(learner.isTrue) }
}

export const plant: ShadingGenre<Lits>['plant'] = (puzzle, context, explainer, settled) => {
  const { locked, random, budget } = context
  const isFirm = ({ cells }: Part) =>
    cells.some((cell) => locked.has(cell)) ||
    keptOf(puzzle).includes(puzzle.regions[cells[0]] ?? -1)
  const parts = random.shuffled(explainer.parts(puzzle))
  const whole = packed(puzzle, puzzle, context, settled)
  if (whole || parts.every(isFirm)) return whole
  const near = solvablePart({ encode, explainer }, puzzle, parts, isFirm, budget)?.puzzle
  if (!near) return null
  // The regions that had to go may leave no room for a tetromino, so some others go too.
  const odds = context.pinned ? random.next() : random.next() ** 4
  const rest = explainer.parts(near).filter((part) => isFirm(part) || !random.chance(odds))
  return packed(explainer.cutTo(near, rest), puzzle, context)
}
