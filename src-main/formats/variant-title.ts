import { quoted } from './format'

/** Sudokus with a rule that a grid of digits cannot hold. */
const VARIANT =
  /sudoku[ -]?x\b|\bx[ -]sudoku|diagonal(?!.*symmetr)|killer|jigsaw|thermo|windoku|hyper|anti-?k(?:night|ing)/i

export const namesVariant = (title: string): boolean => VARIANT.test(title)

export const readAsClassic = (title: string): string =>
  `this is read as a classic Sudoku, though ${quoted(title)} suggests a further rule, which is kept as a house rule`
