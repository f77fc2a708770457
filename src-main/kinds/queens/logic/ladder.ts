import { rankOf, type Difficulty } from '@shared/puzzles/logic'
import type { Budget } from '@main/solving/budget'
import type { Technique } from '@main/solving/reasoning'
import { confinedGroup, confinedPair, confinement } from './confinement'
import { blockCover, starCount } from './counting'
import { cellsText, owed, type Deduced, type Scan } from './finding'
import { crowdingOut, lastCells, tightFit } from './packing'
import type { Position } from './position'

export interface Rung extends Omit<Technique, 'find'> {
  scan: Scan
  needsStars?: boolean
}

/** Takes every easy step on offer at once, so that no order of cells can change the outcome. */
function playRound(trial: Position, budget: Budget): void {
  if (trial.isBroken) return
  const findings: Deduced[] = []
  for (const { scan } of ladderFor(trial, 'easy')) {
    scan(trial, budget, (finding) => findings.push(finding) < 0)
  }
  budget.spend(findings.length)
  for (const finding of findings) if (!trial.isBroken) trial.apply(finding)
}

function refutation(position: Position, cell: number, trial: Position): Deduced {
  const { layout } = position
  const forced = position.allOpenCells().filter((other) => other !== cell && trial.hasQueen(other))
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

/** Finds cells whose queen leads to a contradiction, by the first of `follows` that finds any. */
const whatIf =
  (...follows: ((trial: Position, budget: Budget) => void)[]): Scan =>
  (position, budget, visit) => {
    for (const follow of follows) {
      let isFruitful = false
      for (const cell of position.allOpenCells()) {
        budget.spend(3)
        const trial = position.copy()
        trial.place(cell)
        follow(trial, budget)
        if (!trial.isBroken) continue
        if (visit(refutation(position, cell, trial))) return
        isFruitful = true
      }
      if (isFruitful) return
    }
  }

const longWhatIf = whatIf(
  (trial, budget) => settle(trial, 'easy', budget),
  // With several stars, the hard techniques are too slow to try for every cell.
  (trial, budget) => settle(trial, trial.layout.stars > 1 ? 'medium' : 'hard', budget),
)

export const LADDER: Rung[] = [
  { name: 'Last free cell', difficulty: 'easy', effort: 0, scan: lastCells },
  { name: 'Confinement', difficulty: 'easy', effort: 0.5, scan: confinement },
  { name: 'Tight fit', difficulty: 'easy', effort: 0.7, scan: tightFit, needsStars: true },
  { name: 'Crowding out', difficulty: 'medium', effort: 0.2, scan: crowdingOut },
  { name: 'Confined pair', difficulty: 'medium', effort: 0.7, scan: confinedPair },
  { name: '2×2 blocks', difficulty: 'hard', effort: 0.2, scan: blockCover, needsStars: true },
  { name: 'Confined group', difficulty: 'hard', effort: 0.3, scan: confinedGroup },
  { name: 'Star count', difficulty: 'hard', effort: 0.6, scan: starCount, needsStars: true },
  { name: 'Short what-if', difficulty: 'extreme', effort: 0.4, scan: whatIf(playRound) },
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
  const apply = (finding: Deduced) => {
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
