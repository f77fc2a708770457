import { listed } from '@shared/base/words'
import { SYMMETRY_OPTION } from '@shared/board/symmetry'
import { CONSTRAINTS } from '@shared/constraints'

const GENERATED = CONSTRAINTS.filter(({ own }) => !own)

const TYPES: string[] = GENERATED.map(({ type }) => type)

/** Names for types that usually go together. */
const SETS = new Map([
  ['diagonals', ['diagonal-down', 'diagonal-up']],
  ['dots', ['white-dot', 'black-dot']],
  ['xv', ['x', 'v']],
])

/** "Thermo, dots" becomes "thermo,white-dot,black-dot". */
function parseTypes(text: string): string | undefined {
  const names = text
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean)
  const types = names.flatMap((name) => SETS.get(name) ?? name)
  return types.every((type) => TYPES.includes(type))
    ? TYPES.filter((type) => types.includes(type)).join()
    : undefined
}

export const SUDOKU_OPTIONS = {
  variant: { label: 'Variant', choices: ['classic', 'jigsaw', 'killer'] },
  constraints: {
    label: 'Constraints',
    choices: [''] as string[],
    open: {
      advice: `any of ${listed([...TYPES, ...SETS.keys()])}, with commas between`,
      parse: parseTypes,
    },
    parts: Object.fromEntries(GENERATED.map(({ type, label }) => [type, label])),
  },
  symmetry: SYMMETRY_OPTION,
  method: { label: 'Method', choices: ['dig', 'density'] },
} as const

export const constraintTypesOf = ({ constraints = '' }: { constraints?: string }) =>
  CONSTRAINTS.filter(({ type }) => constraints.split(',').includes(type))
