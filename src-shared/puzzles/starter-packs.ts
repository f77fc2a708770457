import { KIND_NAMES, RULES } from '@shared/kinds'

/** The label of each pack in resources/packs that the menu offers, by its file name. */
export const STARTER_PACKS: Record<string, string> = Object.fromEntries([
  ...KIND_NAMES.map((kind) => [kind, RULES[kind].label]),
  ['variants', 'Variant Sudoku'],
])
