import * as v from 'valibot'
import type { Grid } from '@shared/base/grid'
import { ascending } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import { cellsFault, MISSING, numbers, wholeNumber } from '@shared/board/fields'
import { suitsGrid, SYMMETRY_LABELS } from '@shared/board/symmetry'
import type { GeneratorOption, OptionValue } from '@shared/families/kind'
import type { NamedRules } from '@shared/genres/genre'
import { KIND_NAMES, RULES, type KindName, type Registered } from '@shared/kinds'
import { askedRulesSchema } from '@shared/rules/schema'
import { DIFFICULTIES } from './logic'
import { extrasOf, DEMAND_FIELDS, type Demands } from './demands'

type OptionsOf<K extends KindName> = Registered[K]['generator']['options']
type OptionName = { [K in KindName]: keyof OptionsOf<K> }[KindName]
type ValueOf<Name> = {
  [K in KindName]: OptionsOf<K> extends Record<Name & string, GeneratorOption<infer T>> ? T : never
}[KindName]

export type KindOptions = { [Name in OptionName]?: ValueOf<Name> }

export interface GenerateRequest extends KindOptions, Demands {
  kind: KindName
  /** The width, and the height too unless that is given. */
  size: number
  height?: number
  /** For a kind whose puzzles bring their own. */
  rules?: NamedRules
  /** For a kind that can have them: the cells that are cut out of every board. */
  holes?: number[]
}

export const gridAskedBy = ({ size, height = size }: GenerateRequest): Grid => ({
  width: size,
  height,
})

/** `withOptionsRead` checks the other options, since they depend on the kind. */
export const REQUEST_FIELDS = {
  kind: v.picklist(KIND_NAMES, `must be ${listed(KIND_NAMES, 'or')}`),
  size: wholeNumber(0),
  height: v.optional(wholeNumber(0)),
  difficulty: v.optional(v.picklist(DIFFICULTIES, `must be ${listed(DIFFICULTIES, 'or')}`)),
  rules: v.optional(askedRulesSchema),
  holes: v.optional(numbers),
  ...DEMAND_FIELDS,
}

export const generateRequestSchema: v.GenericSchema<unknown, GenerateRequest> = v.looseObject(
  REQUEST_FIELDS,
  MISSING,
)

export const sortedChoices = ({ choices }: GeneratorOption): OptionValue[] =>
  choices.toSorted((a, b) => Number(a) - Number(b) || 0)

export const adviceOn = (option: GeneratorOption): string =>
  option.open?.advice ?? listed(sortedChoices(option).map(String), 'or')

/** What is left of a request without the keys that every kind has. */
const kindOptionsOf = (request: GenerateRequest) =>
  Object.entries(request).filter(
    ([name]) => name !== 'ceiling' && !Object.hasOwn(REQUEST_FIELDS, name),
  )

/** The request with each option in its usual spelling. Throws if one does not belong. */
export function withOptionsRead(request: GenerateRequest): GenerateRequest {
  const { kind, size, height = size, difficulty, rules } = request
  const holes = ascending(new Set(request.holes))
  if (height !== size && RULES[kind].sizes.square)
    throw new Error(`A ${RULES[kind].label} board is square, so it cannot be ${size}×${height}`)
  if (!rules === !!RULES[kind].forPuzzle)
    throw new Error(rules ? `${kind} has no option "rules"` : `${kind} needs the option "rules"`)
  const holesFault =
    (holes.length > 0 && !RULES[kind].holes && `${kind} has no option "holes"`) ||
    cellsFault('holes', holes, size * height) ||
    (holes.length > 0 && holes.length === size * height && '"holes" leaves no cell on the board')
  if (holesFault) throw new Error(holesFault)
  const read = kindOptionsOf(request).flatMap(([name, value]) => {
    if (value === undefined) return []
    const option = RULES[kind].generator.options[name] as GeneratorOption | undefined
    if (!option) throw new Error(`${kind} has no option "${name}"`)
    const chosen = option.choices.includes(value) ? value : option.open?.parse(String(value))
    if (chosen === undefined)
      throw new Error(`"${name}" for ${kind} must be ${adviceOn(option)}, not ${value}`)
    return [[name, chosen]]
  })
  return {
    kind,
    size,
    ...(height !== size && { height }),
    difficulty,
    ...(rules && { rules: v.parse(askedRulesSchema, rules) }),
    ...(holes.length > 0 && { holes }),
    ...extrasOf(request),
    ...Object.fromEntries(read),
  }
}

/** The options, other than those named, for which the request does not take the usual choice. */
export function unusualOptions(request: GenerateRequest, except: string[] = []): GeneratorOption[] {
  const { options } = RULES[request.kind].generator
  return kindOptionsOf(request)
    .filter(([name, value]) => !except.includes(name) && value !== options[name].choices[0])
    .map(([name]) => options[name])
}

/** For a generator that makes every size that it offers. */
export function sizeRefusal(request: GenerateRequest): string | undefined {
  const { kind, size, height = size, symmetry = 'none' } = request
  if (symmetry !== 'none' && !suitsGrid(symmetry, gridAskedBy(request)))
    return `Only a square board can have ${SYMMETRY_LABELS[symmetry]} symmetry`
  const { label, generator } = RULES[kind]
  const [min, max] = [generator.sizes[0], generator.sizes.at(-1)]
  const isOffered = [size, height].every((side) => generator.sizes.includes(side))
  return isOffered ? undefined : `${label} is made from ${min}×${min} to ${max}×${max}`
}
