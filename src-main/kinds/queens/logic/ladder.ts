import { rankOf, type Difficulty } from '@shared/puzzles/logic'
import { Budget } from '@main/solving/budget'
import { techniqueList, type Technique } from '@main/solving/reasoning'
import { blockCover } from './blocks'
import { confinedGroup, confinedPair, confinement } from './confinement'
import { starCount } from './counting'
import type { Finding, Scan } from './finding'
import { crowdingOut, lastCells, tightFit } from './packing'
import type { Position } from './position'
import { refutation } from './refutation'

export interface ScanRung extends Omit<Technique, 'find'> {
  scan: Scan
  needsStars?: boolean
  /** How many findings to weigh, of which the least effort becomes the step. Without this, one. */
  choices?: number
}

type Note = (finding: Finding) => void
type Follow = (trial: Position, budget: Budget, note?: Note) => void

/** Takes every easy step on offer at once, so that no order of cells can change the outcome. */
function playRound(trial: Position, budget: Budget, note?: Note): void {
  if (trial.isBroken) return
  const findings: Finding[] = []
  for (const { scan } of ladderFor(trial, 'easy')) {
    scan(trial, budget, (finding) => findings.push(finding) < 0)
  }
  budget.spend(findings.length)
  if (note) findings.forEach(note)
  for (const finding of findings) if (!trial.isBroken) trial.apply(finding)
}

/** Finds cells whose queen leads to a contradiction, by the first of `follows` that finds any. */
const whatIf =
  (...follows: Follow[]): Scan =>
  (position, budget, visit) => {
    for (const follow of follows) {
      let isFruitful = false
      for (const cell of position.allOpenCells()) {
        budget.spend(3)
        const trial = position.copy()
        trial.place(cell)
        follow(trial, budget)
        if (!trial.isBroken) continue
        // The links are worked out again for a reader, which is no part of the solving.
        const spelledOut = () =>
          refutation(position, cell, (again, note) => follow(again, new Budget(), note))
        if (visit({ empty: [cell], spelledOut })) return
        isFruitful = true
      }
      if (isFruitful) return
    }
  }

const longWhatIf = whatIf(
  (trial, budget, note) => settle(trial, 'easy', budget, note),
  // With several stars, the hard techniques are too slow to try for every cell.
  (trial, budget, note) => settle(trial, trial.layout.stars > 1 ? 'medium' : 'hard', budget, note),
)

export const LADDER: ScanRung[] = [
  { name: 'Last free cell', difficulty: 'easy', effort: 0, scan: lastCells },
  { name: 'Confinement', difficulty: 'easy', effort: 0.5, scan: confinement },
  { name: 'Tight fit', difficulty: 'easy', effort: 0.7, scan: tightFit, needsStars: true },
  { name: 'Crowding out', difficulty: 'medium', effort: 0.05, scan: crowdingOut },
  { name: 'Confined pair', difficulty: 'medium', effort: 0.55, scan: confinedPair },
  { name: '2×2 blocks', difficulty: 'hard', effort: 0.2, scan: blockCover, needsStars: true },
  { name: 'Confined group', difficulty: 'hard', effort: 0.3, scan: confinedGroup },
  { name: 'Star count', difficulty: 'hard', effort: 0.6, scan: starCount, needsStars: true },
  {
    name: 'Short what-if',
    difficulty: 'extreme',
    effort: 0.4,
    scan: whatIf(playRound),
    choices: 4,
  },
  { name: 'Long what-if', difficulty: 'insane', effort: 0.4, scan: longWhatIf, choices: 8 },
]

export function ladderFor({ layout }: Position, ceiling: Difficulty): ScanRung[] {
  const highest = rankOf(ceiling)
  return LADDER.filter(
    ({ difficulty, needsStars }) =>
      rankOf(difficulty) <= highest && (!needsStars || layout.stars > 1),
  )
}

/** Goes as far as techniques up to `ceiling` can, without steps or words. True if that solves it. */
export function settle(
  position: Position,
  ceiling: Difficulty,
  budget: Budget,
  note?: Note,
): boolean {
  const rungs = ladderFor(position, ceiling)
  let applied = 0
  const apply = (finding: Finding) => {
    applied++
    note?.(finding)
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

export const QUEENS_TECHNIQUES = techniqueList(LADDER, {
  'Last free cell': 'A row, column or region has just enough cells left for its queens.',
  Confinement:
    'A region has room only in one line, so the rest of the line is empty; or the reverse.',
  'Tight fit':
    'With several stars: every way to fit the stars of a row, column or region uses a cell, or none does.',
  'Crowding out': 'A queen in this cell would leave some row, column or region no room.',
  'Confined pair':
    'Two regions have room only in two lines, so the rest of those lines is empty; or the reverse.',
  '2×2 blocks':
    'With several stars: a 2×2 block holds one at most, and a star here would leave two neighbouring lines too few blocks.',
  'Confined group':
    'Any number of rows, columns or regions have room only in as many of another sort, and so take all their queens.',
  'Star count':
    'With several stars: what the other regions can give to a band of up to four lines fixes the share of one region.',
  'Short what-if': 'A queen here, and one round of easy steps, lead to a contradiction.',
  'Long what-if': 'A queen here leads to a contradiction after any number of steps.',
})
