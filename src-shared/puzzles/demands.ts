import * as v from 'valibot'
import { distinct } from '@shared/base/lists'
import { nearNames } from '@shared/base/near-names'
import { capitalized, listed } from '@shared/base/words'
import { wholeNumber } from '@shared/board/fields'
import {
  DIFFICULTIES,
  easiestFirst,
  heightOf,
  rankOf,
  type Ceiling,
  type Difficulty,
  type TechniqueEntry,
} from './logic'

/** What a setter asks of a puzzle's solve path. */
export interface Demands {
  /** With none, it follows from the rest, or else any will do that needs no search. */
  difficulty?: Difficulty
  /** Techniques that the graded path uses, at a point where all easier ones stall. */
  require?: string[]
  /** Techniques that the graded path never uses. */
  forbid?: string[]
  /**
   * The fewest times that the solver needs a technique of the puzzle's own level. Such steps count
   * as one until something is placed.
   */
  hardMoments?: number
  /** A difficulty or a technique: no step is harder. */
  upTo?: string
  /** What `upTo` stands for, once the names have been read. */
  ceiling?: Ceiling
}

export const MOST_HARD_MOMENTS = 20

const names = v.array(v.string('must be the name of a technique'), 'must be a list of techniques')

export const DEMAND_FIELDS = {
  require: v.optional(names),
  forbid: v.optional(names),
  hardMoments: v.optional(wholeNumber(1, MOST_HARD_MOMENTS)),
  upTo: v.optional(v.string('must be a difficulty or the name of a technique')),
}

/** Whether it asks for more than a difficulty. */
export const hasDemands = (demands: Demands): boolean => Object.keys(extrasOf(demands)).length > 0

/** The keys that go beyond the difficulty, with none that is empty. */
export const extrasOf = ({ require, forbid, hardMoments, upTo }: Demands): Demands => ({
  ...(require?.length && { require }),
  ...(forbid?.length && { forbid }),
  ...(hardMoments && { hardMoments }),
  ...(upTo !== undefined && { upTo }),
})

/** So that "x wing" and "2x2 blocks" can be typed. */
const spelling = (name: string) =>
  name
    .toLowerCase()
    .replaceAll('×', 'x')
    .replace(/[\s_-]/g, '')

function usualName(name: string, known: readonly string[], kind: string): string {
  const found = known.find((each) => spelling(each) === spelling(name))
  if (found) return found
  const near = nearNames(name, known, spelling).map((each) => `"${each}"`)
  const advice = near.length > 0 ? `did you mean ${listed(near, 'or')}? ` : ''
  throw new Error(
    `${kind} has no technique "${name}"; ${advice}\`regent techniques ${kind}\` lists them all`,
  )
}

/** The demands with each technique in its usual spelling. Throws if a name is unknown, or in both lists. */
export function withNamesRead<O extends Demands>(
  demands: O,
  techniques: readonly TechniqueEntry[],
  kind: string,
): O {
  const names = techniques.map(({ technique }) => technique)
  const [require, forbid] = [demands.require, demands.forbid].map((list = []) =>
    distinct(list.map((name) => usualName(name, names, kind))),
  )
  const both = require.filter((name) => forbid.includes(name))
  if (both.length > 0) throw new Error(`${listed(both)} cannot be both required and forbidden`)
  const read = { ...demands, ...extrasOf({ require, forbid }) }
  if (demands.upTo === undefined) return read
  const upTo = usualName(demands.upTo, [...DIFFICULTIES, ...names], kind)
  const ceiling = techniques.find(({ technique }) => technique === upTo) ?? (upTo as Difficulty)
  return { ...read, upTo, ceiling }
}

const hardestRequired = ({ require = [] }: Demands, techniques: readonly TechniqueEntry[]) =>
  techniques
    .filter(({ technique }) => require.includes(technique))
    .sort(easiestFirst)
    .at(-1)

/** The difficulty asked, or else that of the hardest technique required. Hard moments alone mean hard. */
export function levelOf(
  demands: Demands,
  techniques: readonly TechniqueEntry[],
): Difficulty | undefined {
  const level = hardestRequired(demands, techniques)?.difficulty
  const highest = DIFFICULTIES[Math.floor(heightOf(demands.ceiling ?? 'insane'))]
  const usual = rankOf(highest) < rankOf('hard') ? highest : 'hard'
  if (demands.difficulty) return demands.difficulty
  if (demands.hardMoments && (level ?? 'easy') === 'easy') return usual
  return level ?? (highest === 'easy' ? highest : undefined)
}

const aPuzzle = (level: Difficulty) => `${/^[ei]/.test(level) ? 'an' : 'a'} ${level} puzzle`

/** Why no puzzle solved with these techniques can meet the demands. Their names have been read. */
export function demandsFault(
  demands: Demands,
  techniques: readonly TechniqueEntry[],
): string | undefined {
  const level = levelOf(demands, techniques)
  const hardest = hardestRequired(demands, techniques)
  if (level && hardest && rankOf(hardest.difficulty) > rankOf(level))
    return `${hardest.technique} is graded ${hardest.difficulty}, so ${aPuzzle(level)} cannot require it`
  const { upTo, ceiling = 'insane' } = demands
  if (hardest && heightOf(hardest) > heightOf(ceiling))
    return `${hardest.technique} is harder than ${upTo}, so a puzzle that goes no further cannot require it`
  if (level && rankOf(level) > heightOf(ceiling))
    return `${capitalized(aPuzzle(level))} needs a harder step than “up to ${upTo}” allows`
  if (level === DIFFICULTIES[0] && demands.hardMoments)
    return 'An easy puzzle has no hard moments; ask for medium or more'
  if (techniques.every(({ technique }) => demands.forbid?.includes(technique)))
    return 'Every technique is forbidden, so nothing is left to solve with'
}

/** "requires X-wing and has 3 hard moments", to follow "a puzzle that". */
export function demandsText({ require = [], forbid = [], hardMoments, upTo }: Demands): string {
  return listed([
    ...(upTo ? [`goes no further than ${upTo}`] : []),
    ...(require.length > 0 ? [`requires ${listed(require)}`] : []),
    ...(forbid.length > 0 ? [`does without ${listed(forbid)}`] : []),
    ...(hardMoments ? [`has ${hardMoments} or more hard moments`] : []),
  ])
}
