import { NAMED_KINDS, RULES } from '@shared/kinds'

/** The label of each pack in resources/packs that the menu offers, by its file name. */
export const STARTER_PACKS: Record<string, string> = Object.fromEntries([
  ...NAMED_KINDS.map((kind) => [kind, RULES[kind].label]),
  ['variants', 'Variant Sudoku'],
])
