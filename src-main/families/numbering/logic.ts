import type { TechniqueEntry } from '@shared/puzzles/logic'
import type { Reasoner, Technique } from '@main/solving/reasoning'
import { Trials, type TrialRule } from '@main/solving/rule-trial'
import {
  hiddenSingle,
  hiddenSubset,
  nakedSingle,
  nakedSubset,
  pointing,
  type Finder,
} from './finders'
import type { Numbered, NumberingGenre } from './genre'
import { Layout } from './layout'
import { NumberState } from './state'
import { pointingRules, singleRules } from './trial-rules'

type Search = (state: NumberState) => Technique['find']

/** A region in which nothing was found is passed over until its candidates change. */
const inEachRegion =
  (finder: Finder): Search =>
  (state) => {
    const { regions } = state.layout
    const searched = new Int32Array(regions.length)
    return (budget) => {
      budget.spend(regions.length / 100)
      for (let region = 0; region < regions.length; region++) {
        if (searched[region] === state.versions[region] || state.unfilled[region] === 0) continue
        budget.spend(regions[region].length / 10)
        const found = finder(state, regions[region])
        if (found) return found
        searched[region] = state.versions[region]
      }
      return null
    }
  }

const supposing =
  (rounds: number, ...rules: ((state: NumberState) => TrialRule[])[]): Search =>
  (state) => {
    let trials: Trials | undefined
    return (budget) => {
      trials ??= new Trials(
        state.candidates,
        rules.flatMap((rulesOf) => rulesOf(state)),
        state,
      )
      return trials.findOnwards(rounds, budget)
    }
  }

const rung = (
  technique: string,
  difficulty: TechniqueEntry['difficulty'],
  effort: number,
  search: Search,
  text: string,
) => ({ technique, difficulty, effort, search, text })

export const ladderOf = ({ pointing: { technique, text } }: NumberingGenre) => [
  rung(
    'Hidden single',
    'easy',
    0.1,
    inEachRegion(hiddenSingle),
    'A digit has one place left in a region.',
  ),
  rung('Naked single', 'easy', 0.5, inEachRegion(nakedSingle), 'A cell has one digit left.'),
  rung(technique, 'medium', 0.2, inEachRegion(pointing), text),
  rung(
    'Naked pair',
    'medium',
    0.5,
    inEachRegion(nakedSubset(2)),
    'Two cells of a region have only two digits between them, which its other cells lose.',
  ),
  rung(
    'Hidden pair',
    'medium',
    0.7,
    inEachRegion(hiddenSubset(2)),
    'Two digits fit in only two cells of a region, which hold nothing else.',
  ),
  rung(
    'Look ahead',
    'hard',
    0.5,
    supposing(3, singleRules),
    'A digit in a cell forces a single or two, and those break a rule.',
  ),
  rung(
    'What-if',
    'extreme',
    0.5,
    supposing(Infinity, singleRules),
    'Try a digit, and follow the singles as far as it takes to break a rule.',
  ),
  rung(
    'Deep what-if',
    'insane',
    0.5,
    supposing(Infinity, singleRules, pointingRules),
    `A what-if that uses the step “${technique}” as well as singles.`,
  ),
]

export function numberReasoner(puzzle: Numbered, genre: NumberingGenre): Reasoner {
  const state = new NumberState(new Layout(puzzle, genre.areTooClose), genre)
  return {
    candidates: state.candidates,
    ladder: ladderOf(genre).map(({ technique, difficulty, effort, search }) => ({
      name: technique,
      difficulty,
      effort,
      find: search(state),
    })),
    apply: (effect) => state.apply(effect),
    isOver: () => state.isBroken || state.left === 0,
    isSolved: () => !state.isBroken && state.left === 0,
  }
}
