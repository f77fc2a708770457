import { cheapest } from '@shared/base/lists'
import { regionCells, type Regions } from '@shared/board/regions'
import type { Cells } from '@shared/board/values'
import type { Customs } from '@shared/genres/genre'
import { DIFFICULTIES, rankOf, type Difficulty } from '@shared/puzzles/logic'
import { withClues } from '@shared/regions/clues'
import { solutionOf, type RegionPuzzle } from '@shared/regions/puzzle'
import { boardOf } from '@shared/regions/ruled-board'
import { outlineOf } from '@shared/rules/outline'
import { paintedWith } from '@main/families/regions/repainting'
import { straysOf } from '@main/families/regions/zones'
import type { Attempt, RepairContext } from '@main/interfaces/repairer'
import { annealed } from '@main/solving/annealing'
import { Closure } from '../logic/closure'
import { Clueing, doubtsIn } from './clueing'
import { HARDENING, SETTLING } from './limits'
import type { Partition } from './partitions'
import { Planner, type Plan } from './plans'

/* Costs are counted in cells that logic leaves open. */
/** Of a cell that is taken from the region in which the setter had it. */
const REPAINTING = { careful: 1.5, bold: 0.25 }
/** What a board gains, while it is made harder, by taking logic e times as long. */
const LABOUR = 24
const BESIDE_ODDS = 0.3
/** Of a cell that is outside its region's zone. */
const STRAYING = 3

export type Manner = keyof typeof REPAINTING

interface Judged extends Plan {
  open: Cells
  cost: number
}

/** How many cells have left the region that most of their own region was in. */
function distanceOf(before: Regions, after: Regions): number {
  const claimed = new Set<number | null>()
  let distance = 0
  for (const cells of regionCells(after).values()) {
    const olds = cells.map((cell) => before[cell]).filter((label) => label !== null)
    const staying = (label: number) =>
      claimed.has(label) ? 0 : olds.filter((each) => each === label).length
    const most = cheapest(olds, (label) => -staying(label)) ?? -1
    distance += olds.length - staying(most)
    claimed.add(most)
  }
  return distance
}

/**
 * The one search that generates, finishes and mends. It paints the board so that it has an answer,
 * changes regions and answer where logic stalls until it no longer does, and then thins the clues.
 */
export class Setter {
  readonly planner: Planner
  readonly clueing: Clueing

  /** All that `draft` has stays. `before` is the board as the setter had it, which it keeps near. */
  constructor(
    private readonly draft: RegionPuzzle,
    private readonly customs: Customs,
    private readonly context: RepairContext,
    private readonly before = draft,
    private readonly manner: Manner = 'careful',
  ) {
    this.planner = new Planner(draft, before.regions, customs, context)
    this.clueing = new Clueing(before, customs, context)
  }

  /** A puzzle of this level if one turns up, or else an easier one, or null. */
  finished(asked?: Difficulty): RegionPuzzle | null {
    const { planner, draft } = this
    const level = asked ?? 'medium'
    const start = planner.tiled(draft.regions)
    if (!start) return null
    let plan = this.settled(start, level === 'easy' ? level : 'medium')
    let made = this.puzzleFor(plan, level)
    // What is drawn may be too hard already, and then it is enough to have one solution.
    if (!made && draft.regions.some((region) => region !== null))
      return this.puzzleFor(this.settled(plan, 'insane'), 'insane')
    for (let left = asked ? HARDENING.rounds : 0; left > 0; left--) {
      if (!made || !this.isTooEasy(made, level)) break
      plan = this.loosened(plan, level)
      made = this.puzzleFor(plan, level) ?? made
    }
    return made
  }

  /** A puzzle near a solvable one, that this level solves. */
  mended(start: Plan, level: Difficulty = 'insane'): Attempt<RegionPuzzle> | null {
    const plan = this.settled(start, level)
    const puzzle = this.puzzleFor(plan, level)
    return puzzle && { puzzle, answer: solutionOf(puzzle, plan.values) }
  }

  /** Its new regions take the numbers that their cells had before, or else the lowest. */
  relabelled(partition: Partition): Partition {
    const { draft, before } = this
    const labels = partition.map((label) => (before.regions.includes(label) ? label : null))
    const fresh = [...regionCells(partition).values()].filter(([cell]) => labels[cell] === null)
    return paintedWith({ ...draft, regions: labels }, fresh, before.regions).regions as Partition
  }

  private puzzleFor({ partition, values }: Plan, level: Difficulty): RegionPuzzle | null {
    return this.clueing.fewest(this.planner.boardFor(this.relabelled(partition)), values, level)
  }

  private isTooEasy(puzzle: RegionPuzzle, level: Difficulty): boolean {
    const easier = DIFFICULTIES[rankOf(level) - 1]
    return !!easier && new Closure(boardOf(puzzle), easier).open(this.context.budget)?.length === 0
  }

  private doubtsOf({ partition, values }: Plan, level: Difficulty): Cells {
    const { puzzle, more } = this.clueing.all(this.planner.boardFor(partition), values)
    return doubtsIn(withClues(puzzle, more), values, level, this.context.budget)
  }

  private blemishOf({ partition }: Plan): number {
    const { before, draft, planner } = this
    const { zones } = this.context
    const strays = zones ? straysOf(zones, partition) : 0
    return before === draft
      ? planner.partitions.untidiness(partition) + STRAYING * strays
      : REPAINTING[this.manner] * distanceOf(before.regions, partition)
  }

  /** Works where logic stalls, until it finishes with every clue shown or stops getting further. */
  private settled(start: Plan, level: Difficulty): Plan {
    const { planner, clueing, customs } = this
    const { random } = this.context
    if (clueing.mayGive && customs.givens === 'usual') return start
    const { beside, cells } = outlineOf(this.draft)
    const judged = (plan: Plan, blemish = this.blemishOf(plan)): Judged => {
      const open = this.doubtsOf(plan, level)
      return { ...plan, open, cost: open.length + blemish }
    }
    return annealed(judged(start), random, {
      temperature: SETTLING.temperature,
      margin: SETTLING.margin,
      patience:
        cells.length * (clueing.mayGive ? SETTLING.patience.withGivens : SETTLING.patience.alone),
      isDone: ({ open }: Judged) => open.length === 0,
      next: (current: Judged, worst: number) => {
        const cell = random.pick(current.open)
        const isBeside = beside[cell].length > 0 && random.chance(BESIDE_ODDS)
        const plan = planner.moved(current, isBeside ? random.pick(beside[cell]) : cell)
        const blemish = plan ? this.blemishOf(plan) : Infinity
        return plan && blemish <= worst ? judged(plan, blemish) : null
      },
    })
  }

  /** Wanders among the boards that a level still solves, towards those that take it longest. */
  private loosened(start: Plan, level: Difficulty): Plan {
    const { planner, clueing, customs } = this
    const { random, budget } = this.context
    const { cells } = outlineOf(this.draft)
    // Givens can finish any board, and there only the regions' sizes can be judged.
    const isOnGivens = clueing.mayGive && customs.givens === 'usual'
    const judged = (plan: Plan): Judged => {
      const before = budget.spent
      const open = isOnGivens ? [] : this.doubtsOf(plan, level)
      const ease = isOnGivens
        ? new Set(plan.partition).size
        : -LABOUR * Math.log(1 + budget.spent - before)
      return { ...plan, open, cost: this.blemishOf(plan) + ease }
    }
    const first = judged(start)
    return annealed(first, random, {
      temperature: SETTLING.temperature,
      moves: HARDENING.moves,
      next(current: Judged) {
        const plan = planner.moved(current, random.pick(cells))
        const next = plan && judged(plan)
        return next && next.open.length <= first.open.length ? next : null
      },
    })
  }
}
