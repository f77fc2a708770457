import { rankOf, type Difficulty } from '@shared/logic'
import type { Budget } from '../../solving/budget'
import type { Technique } from '../../solving/reasoning'
import { confinedGroup, confinedPair, confinement } from './confinement'
import { blockCover, starCount } from './counting'
import { cellsText, owed, type Finding, type Scan } from './finding'
import type { Position } from './position'
import { crowdingOut, lastCells, tightFit } from './room'

export interface Rung extends Omit<Technique, 'find'> {
  scan: Scan
  needsStars?: boolean
}

/** A round takes every easy step on offer at once, so no order of cells can change the count. */
const SHORT_WHAT_IF_ROUNDS = 3

function playRounds(trial: Position, rounds: number, budget: Budget): void {
  const rungs = ladderFor(trial, 'easy')
  for (let round = 0; round < rounds && !trial.isBroken; round++) {
    const findings: Finding[] = []
    for (const { scan } of rungs) scan(trial, budget, (finding) => findings.push(finding) < 0)
    if (findings.length === 0) return
    budget.spend(findings.length)
    for (const finding of findings) if (!trial.isBroken) trial.apply(finding)
  }
}

/** Finds a cell whose queen leads to a contradiction when `follow` draws the consequences. */
function refute(
  position: Position,
  budget: Budget,
  follow: (trial: Position) => void,
): Finding | undefined {
  const { layout } = position
  const open = position.allOpenCells()
  for (const cell of open) {
    budget.spend(3)
    const trial = position.copy()
    trial.place(cell)
    follow(trial)
    if (!trial.isBroken) continue
    const forced = open.filter((other) => other !== cell && trial.hasQueen(other))
    const starved = trial.starved()
    const text = () => {
      const chain = `force ${forced.length > 1 ? `${layout.piece}s` : 'another'} in ${cellsText(layout, forced)}`
      const ending =
        starved === undefined
          ? `leave no way to place the remaining ${layout.piece}s`
          : `leave ${layout.name(starved)} no room for ${owed(position, starved)}`
      return `a ${layout.piece} in ${layout.cellName(cell)} would ${forced.length > 0 ? `${chain} and then` : 'in the end'} ${ending}, so that cell is empty`
    }
    return {
      empty: [cell],
      units: starved === undefined ? [] : [starved],
      cells: [cell, ...forced],
      text,
      effort: Math.min(0.15 + 0.1 * forced.length, 0.9),
    }
  }
}

const shortWhatIf: Scan = (position, budget, visit) => {
  for (const rounds of [1, SHORT_WHAT_IF_ROUNDS]) {
    const finding = refute(position, budget, (trial) => playRounds(trial, rounds, budget))
    if (finding) return void visit(finding)
  }
}

const longWhatIf: Scan = (position, budget, visit) => {
  // With several stars, the hard techniques are too slow to try for every cell.
  const ceiling = position.layout.stars > 1 ? 'medium' : 'hard'
  const finding = refute(position, budget, (trial) => settle(trial, ceiling, budget))
  if (finding) visit(finding)
}

const LADDER: Rung[] = [
  { name: 'Last free cell', difficulty: 'easy', effort: 0, scan: lastCells },
  { name: 'Confinement', difficulty: 'easy', effort: 0.5, scan: confinement },
  { name: 'Tight fit', difficulty: 'easy', effort: 0.7, scan: tightFit, needsStars: true },
  { name: 'Crowding out', difficulty: 'medium', effort: 0.2, scan: crowdingOut },
  { name: 'Confined pair', difficulty: 'medium', effort: 0.7, scan: confinedPair },
  { name: '2×2 blocks', difficulty: 'hard', effort: 0.2, scan: blockCover, needsStars: true },
  { name: 'Confined group', difficulty: 'hard', effort: 0.3, scan: confinedGroup },
  { name: 'Star count', difficulty: 'hard', effort: 0.6, scan: starCount, needsStars: true },
  { name: 'Short what-if', difficulty: 'extreme', effort: 0.4, scan: shortWhatIf },
  { name: 'Long what-if', difficulty: 'insane', effort: 0.4, scan: longWhatIf },
]

export function ladderFor({ layout }: Position, ceiling: Difficulty): Rung[] {
  const highest = rankOf(ceiling)
  return LADDER.filter(
    ({ difficulty, needsStars }) =>
      rankOf(difficulty) <= highest && (!needsStars || layout.stars > 1),
  )
}

/** Goes as far as techniques up to `ceiling` can, without steps or words. True if that solves it. */
export function settle(position: Position, ceiling: Difficulty, budget: Budget): boolean {
  const rungs = ladderFor(position, ceiling)
  let applied = 0
  const apply = (finding: Finding) => {
    applied++
    position.apply(finding)
    return position.isBroken
  }
  for (let rung = 0; rung < rungs.length && !position.isBroken && !position.isSolved();) {
    applied = 0
    rungs[rung].scan(position, budget, apply)
    budget.spend(applied)
    rung = applied > 0 ? 0 : rung + 1
  }
  return position.isSolved()
}
