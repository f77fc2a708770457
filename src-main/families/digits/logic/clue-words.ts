import { bitsOf, hasOneBit } from '@shared/base/bits'
import { cheapest, distinct } from '@shared/base/lists'
import { capitalized, listed } from '@shared/base/words'
import type { Cells } from '@shared/board/values'
import type { Figure } from '@shared/puzzles/logic'
import { Budget } from '@main/solving/budget'
import type { Onlooker } from '@main/solving/fillings'
import { LONGEST_TEXT, type Removals } from '@main/solving/reasoning'
import { Trials } from '@main/solving/rule-trial'
import type { TrialRule } from '@main/solving/trial-rule'
import { ClueSet } from './clue-sets'
import { argument, knownText, premisesOf, type Premise } from './premises'
import type { DigitState } from './state'
import { plainRules } from './trial-rules'
import { digitList, heldByOneOf, outcomeLabel, outcomeLabels, wordingOf } from './wording'

/** What a set of clues is found to rule out. */
export interface ClueFinding {
  /** What no filling allows. The rest of `removed` follows from that. */
  proved: (Onlooker & { lost: number })[]
  removed: Removals
  /** Where it is certain to hold the digits that are removed. */
  marked?: Figure['marked']
}

export interface Worded {
  text: string
  needs: Removals
  /** Where the ruled-out digit would lead to a contradiction. */
  failure?: Cells
}

const MOST_WAYS_NAMED = 4
const MOST_GROUPS_NAMED = 3

/** "box 1 or row 2": the fewest groups found that hold every two of these cells that see each other. */
function groupsAmong(state: DigitState, cells: Cells): string {
  const holds = (group: { cells: Cells }, pair: Cells) =>
    pair.every((cell) => group.cells.includes(cell))
  let pairs = cells.flatMap((a) =>
    cells.flatMap((b) => (a < b && state.sees(a, b) ? [[a, b]] : [])),
  )
  const groups = state.geometry.groups.filter((group) => pairs.some((pair) => holds(group, pair)))
  const names = new Set<string>()
  while (pairs.length > 0) {
    const fullest = cheapest(groups, (each) => -pairs.filter((pair) => holds(each, pair)).length)
    if (!fullest) break
    names.add(fullest.name)
    pairs = pairs.filter((pair) => !holds(fullest, pair))
  }
  return names.size > MOST_GROUPS_NAMED ? 'cells that see each other' : listed([...names], 'or')
}

const clauses = (all: string[]) => all.join(', and ')

/** "(1, 6) or (3, 2) for r1c1 and r1c2", if the ways are few enough to name. */
function waysOf(state: DigitState, set: ClueSet, candidates: Int32Array): string | undefined {
  const open = set.cells.filter((cell) => !hasOneBit(candidates[cell]))
  const ways = set.newFillings().listed(candidates, MOST_WAYS_NAMED, new Budget())
  if (!ways?.length || open.length === 0) return undefined
  const named = ways.map((way) => open.map((cell) => way[set.cells.indexOf(cell)]).join(', '))
  const choices = open.length > 1 ? named.map((way) => `(${way})`) : named
  return `${listed(choices, 'or')} for ${state.spots(open)}`
}

/** What must be known of all the set's cells but the `given` ones. */
function premisesFor(
  state: DigitState,
  set: ClueSet,
  { proved }: ClueFinding,
  given: Cells = [],
): Premise[] {
  const [fillings, budget] = [set.newFillings(), new Budget()]
  const holds = (supposed: Int32Array) =>
    proved.every(
      (each) => fillings.losses([each], supposed, budget, each.lost)[0]?.[1] === each.lost,
    )
  const unknown = set.cells.filter((cell) => !given.includes(cell))
  return premisesOf(state, unknown, holds, set.house)
}

/** The few ways in which one clue could have the digit, and why the house or the other clue takes none. */
function byWays(
  state: DigitState,
  set: ClueSet,
  finding: ClueFinding,
  rules: string[],
): Worded | undefined {
  const { clues, house } = set
  const [{ cell, lost }] = finding.proved
  const own = clues.find(({ cells }) => cells.includes(cell)) ?? clues.at(0)
  const isOneCell = !finding.marked && finding.proved.length === 1
  if (!own || !isOneCell || !(own.cells.includes(cell) || hasOneBit(lost))) return undefined
  const supposed = state.candidates.with(cell, lost)
  if (hasOneBit(lost)) for (const peer of state.peers[cell]) supposed[peer] &= ~lost
  const ways = waysOf(state, new ClueSet(state, [own]), supposed)
  if (!ways) return undefined
  const premises = premisesFor(state, set, finding, own.cells)
  const other = house ?? clues.find((clue) => clue !== own)
  const where = premises.length > 0 ? `, where ${knownText(state, premises)}` : ''
  const text = `${capitalized(clauses(rules))}. With ${digitList(lost, 'or')} in ${state.spot(cell)}, there is only ${ways}. That leaves no way to fill ${other?.name}${where}, so ${outcomeLabel(state, finding.removed)}.`
  const gone = own.cells.map((each): Removals[number] => [each, ~state.candidates[each]])
  return text.length <= LONGEST_TEXT
    ? { text, needs: [...gone, ...premises.flatMap(({ gone }) => gone)] }
    : undefined
}

/** What the one digit that is ruled out would do to the clues and the house, if that is soon told. */
function byMoves(
  state: DigitState,
  set: ClueSet,
  { proved, removed, marked }: ClueFinding,
  rules: string[],
): Worded | undefined {
  const [{ cell, lost }] = proved
  if (marked || proved.length > 1 || !hasOneBit(lost)) return undefined
  const isInPlay = (rule: TrialRule) =>
    rule.isRoutine ||
    (rule.house ? rule.house.name === set.house?.name : rules.includes(rule.reason))
  const trials = new Trials(state.candidates, plainRules(state).filter(isInPlay), wordingOf(state))
  const story = trials.whyNot(cell, bitsOf(lost)[0])
  const text = `${capitalized(clauses(rules))}. With ${digitList(lost)} in ${state.spot(cell)}, ${story?.brief()}. So ${outcomeLabel(state, removed)}.`
  const isWithin = story?.trial.every(([at]) => at === cell || set.cells.includes(at))
  return story && isWithin && text.length <= LONGEST_TEXT
    ? { text, needs: story.needs, failure: story.fault?.cells }
    : undefined
}

/** The rules, other than rows, columns and boxes, through which a clue's cells see others in play. */
function linksOf(state: DigitState, { clues, cells }: ClueSet, losing: Cells): string[] {
  const { link } = wordingOf(state)
  const others = state.openIn([...cells, ...losing])
  return distinct(
    clues.flatMap((clue) =>
      state
        .openIn(clue.cells)
        .flatMap((a) =>
          others.flatMap(
            (b) => (!clue.cells.includes(b) && state.sees(a, b) && link?.(a, b)) || [],
          ),
        ),
    ),
  ).filter((text) => !clues.some(({ name }) => text.endsWith(name)))
}

function outcomesOf(
  state: DigitState,
  { proved: [{ lost }], removed, marked }: ClueFinding,
): string[] {
  const holders = marked?.map(([cell]) => cell)
  if (!holders) return outcomeLabels(state, removed)
  const held = hasOneBit(lost)
    ? heldByOneOf(state, holders, bitsOf(lost)[0], removed)
    : `${state.spots(holders)} hold ${digitList(lost)} between them, which rules those digits out of ${state.losers(removed)}`
  return [held, ...outcomeLabels(state, removed)]
}

export function wordedFinding(state: DigitState, set: ClueSet, finding: ClueFinding): Worded {
  const { clues, house, cells } = set
  const losing = finding.proved.map(({ cell }) => cell)
  const open = state.openIn(cells)
  const pairs = set.boardPairs([...open, ...losing])
  const rules = distinct([...clues, ...pairs].map(({ reason }) => reason))
  const isAlone = clues.length === 1 && !house
  const links = linksOf(state, set, losing)
  if (links.length > 0) rules.push(`cells also see each other ${listed(links)}`)
  const followed = isAlone
    ? undefined
    : (byWays(state, set, finding, rules) ?? byMoves(state, set, finding, rules))
  if (followed) return followed

  const groups = isAlone && !finding.marked && groupsAmong(state, open)
  const isOwn = groups === clues[0]?.name
  if (groups) rules.push(`no digit repeats ${isOwn ? 'on it' : `in ${groups}`}`)
  if (house) rules.push(`${house.name} holds every digit`)
  const premises = premisesFor(state, set, finding)
  const ways = isAlone && open.length > 2 && waysOf(state, set, state.candidates)
  const outcomes = outcomesOf(state, finding)
  const listing =
    ways && `${capitalized(clauses(rules))}. That leaves only ${ways}, so ${outcomes[0]}.`
  return listing && listing.length <= LONGEST_TEXT
    ? { text: listing, needs: cells.map((cell) => [cell, ~state.candidates[cell]]) }
    : {
        text: argument(state, clauses(rules), premises, outcomes),
        needs: premises.flatMap(({ gone }) => gone),
      }
}
