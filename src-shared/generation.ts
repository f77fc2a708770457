import * as v from 'valibot'
import { KIND_NAMES, type KindName } from './kinds'
import { wholeNumber } from './kinds/fields'
import { range } from './lists'
import { DIFFICULTIES } from './logic'
import { listed } from './words'

export const generateRequestSchema = v.object({
  kind: v.picklist(KIND_NAMES),
  size: wholeNumber(0),
  /** With none, any difficulty that needs no search will do. */
  difficulty: v.optional(v.picklist(DIFFICULTIES)),
  method: v.optional(v.string()),
  stars: v.optional(wholeNumber(1)),
  variant: v.optional(v.string()),
  symmetry: v.optional(v.string()),
  /** Some of `+-*` and `/`. */
  operators: v.optional(v.pipe(v.string(), v.regex(/^[-+*/]{1,4}$/, 'must be some of + - * /'))),
  maxCage: v.optional(wholeNumber(1)),
  hideOperators: v.optional(v.boolean()),
  oneCellRegions: v.optional(v.boolean()),
})

export type GenerateRequest = v.InferOutput<typeof generateRequestSchema>
export type OptionName = Exclude<keyof GenerateRequest, 'kind' | 'size' | 'difficulty'>

interface GeneratorOption {
  label: string
  /** The first is the default. */
  choices: readonly (string | number | boolean)[]
  /** Whether values other than the choices are accepted too. */
  open?: boolean
}

interface GeneratorMenu {
  sizes: number[]
  options: Partial<Record<OptionName, GeneratorOption>>
}

const method = (...choices: string[]) => ({ label: 'Method', choices })

/** What each kind's generator can be asked, for both front ends. */
export const GENERATOR_MENUS: Record<KindName, GeneratorMenu> = {
  queens: {
    sizes: range(27, 4),
    options: {
      stars: { label: 'Stars', choices: [1, 2] },
      method: method('grow', 'mutate'),
      oneCellRegions: { label: 'Allow one-cell regions', choices: [false, true] },
    },
  },
  kenken: {
    sizes: range(10, 3),
    options: {
      operators: { label: 'Operators', choices: ['+-*/', '+-', '*/', '+*', '+', '*'], open: true },
      maxCage: { label: 'Largest cage', choices: [4, 2, 3, 5, 6] },
      hideOperators: { label: 'Hide operators', choices: [false, true] },
    },
  },
  sudoku: {
    sizes: range(13, 4),
    options: {
      variant: { label: 'Variant', choices: ['classic', 'jigsaw', 'killer'] },
      symmetry: {
        label: 'Symmetry',
        choices: ['none', 'rotational', 'mirror', 'diagonal', 'quarter'],
      },
      method: method('dig', 'density'),
    },
  },
  pipes: { sizes: range(98, 3), options: { method: method('winding', 'random') } },
}

/** Why an option does not belong in this request, if one does not. */
export function optionFault(request: GenerateRequest): string | undefined {
  const { kind, size, difficulty, ...given } = request
  for (const [name, value] of Object.entries(given)) {
    if (value === undefined) continue
    const option = GENERATOR_MENUS[kind].options[name as OptionName]
    if (!option) return `${kind} has no option "${name}"`
    if (!option.open && !option.choices.includes(value)) {
      return `"${name}" for ${kind} must be ${listed(option.choices.map(String), 'or')}, not ${value}`
    }
  }
}
