import * as v from 'valibot'
import { distinct } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import { consistent, MISSING } from '@shared/board/fields'
import { RULE_TYPES, type Rule } from './index'
import { FILLS, oneOf, type AnyRule, type Fill } from './rule'
import { MARKS } from './words'

const MOST_RULES = 100
export const LONGEST_NAME = 60
export const LONGEST_WORDING = 2000

const textUpTo = (most: number) =>
  v.optional(
    v.pipe(
      v.string('must be text'),
      v.maxLength(most, `is longer than the limit of ${most} characters`),
    ),
  )

const anyRule = v.looseObject({ type: v.string('must be text') }, ({ path }) =>
  path ? MISSING : 'must be an object with a "type"',
)

/** `rulesFault` checks each rule, since what it may be depends on the fill. */
export const ruleSetFields = {
  name: textUpTo(LONGEST_NAME),
  wording: textUpTo(LONGEST_WORDING),
  fill: oneOf(FILLS),
  mark: v.optional(oneOf(MARKS)),
  rules: v.pipe(
    v.array(anyRule, 'must be a list'),
    v.maxLength(MOST_RULES, `has more than the limit of ${MOST_RULES} entries`),
  ) as v.GenericSchema<unknown, Rule[]>,
}

const quoted = (text: string) => JSON.stringify(text.slice(0, 40))

/** The end of a sentence about the rule. */
function ruleFault(fill: Fill, rule: AnyRule, rules: readonly AnyRule[]) {
  const named = RULE_TYPES.filter(({ type }) => type === rule.type)
  const type = named.find((each) => each.fill === fill)
  if (!type) {
    const known = RULE_TYPES.flatMap((each) => (each.fill === fill ? each.type : []))
    return named.length > 0
      ? `(${rule.type}) is a rule for ${named[0].fill}, and the fill is ${fill}`
      : `is ${quoted(rule.type)}, which is none of ${listed(known)}`
  }
  const { fields = {} } = type
  const stray = Object.keys(rule).find((key) => key !== 'type' && !Object.hasOwn(fields, key))
  const names = Object.keys(fields).map(quoted)
  const takes = names.length > 0 ? `; it takes ${listed(names)}` : ''
  const blanks = Object.fromEntries(Object.keys(fields).map((key) => [key, undefined]))
  const [issue] = v.safeParse(v.object(fields), { ...blanks, ...rule }).issues ?? []
  const key = issue && quoted(v.getDotPath(issue) ?? '')
  const fault =
    (stray !== undefined && `has no parameter ${quoted(stray)}${takes}`) ||
    (issue &&
      issue.input === undefined &&
      `needs ${key}, which ${issue.message.replace(', not undefined', '')}`) ||
    (issue && `has a parameter ${key} that ${issue.message}`) ||
    type.fault?.(rule as Rule, rules)
  return fault && `(${rule.type}) ${fault}`
}

export function rulesFault(fill: Fill, rules: readonly AnyRule[]): string | undefined {
  for (const [index, rule] of rules.entries()) {
    const fault = ruleFault(fill, rule, rules)
    if (fault) return `"rules.${index}" ${fault}`
  }
  const setters = RULE_TYPES.flatMap(({ type, largest }) => (largest ? type : []))
  const found = distinct(rules.map(({ type }) => type)).filter((type) =>
    setters.some((each) => each === type),
  )
  if (fill === 'numbers' && found.length !== 1)
    return `"rules" for numbers needs exactly one of ${listed(setters.map(quoted))}`
}

const isRecord = (value: unknown) => typeof value === 'object' && !!value && !Array.isArray(value)

/** What is taken from any object that has rules, such as a custom puzzle. */
export const ruleSetSchema = v.pipe(
  v.custom<object>(isRecord, 'must be a JSON object with "fill" and "rules"'),
  v.object(ruleSetFields, MISSING),
  consistent(({ fill, rules }) => [rulesFault(fill, rules)]),
)

const isWholeBoardRule = (constraint: unknown) => !('cells' in Object(constraint))

/** The same, for rules to generate by. It refuses any that would be passed over. */
export const askedRulesSchema = v.pipe(
  v.unknown(),
  consistent((asked) => {
    const { houseRules, constraints }: Record<string, unknown> = Object(asked)
    return [
      !!houseRules && 'nothing can be generated under "houseRules", which no solver reads',
      Array.isArray(constraints) &&
        constraints.some(isWholeBoardRule) &&
        'nothing can be generated under "constraints"; put each rule of the whole board in "rules"',
    ]
  }),
  ruleSetSchema,
)
