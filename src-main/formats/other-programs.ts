import { lineAt, type Reader } from './format'

/** Formats that are known by sight and not read, so that a refusal can say what the text is. */

const notRead = (what: string, advice: string) =>
  `this is ${what}, which Regent does not read; ${advice}`

const AS_FPUZZLES = 'export it there as an f-puzzles or SudokuPad link'
const ISS = 'Interactive Sudoku Solver (ISS)'

export const OTHER_LINKS = [
  { mark: /sudokumaker\.app\b/i, error: notRead('a Sudoku Maker link', AS_FPUZZLES) },
  {
    mark: /\/penpa(?:-edit\b|\w{20})|[?#&]m=(?:edit|solve)&p=/i,
    error: notRead('a Penpa+ link', 'a screenshot of a Queens board can be read'),
  },
  {
    mark: /Interactive-Sudoku-Solver|[?&]q=\.\w*~/i,
    error: notRead(`a link to the ${ISS}`, 'a classic Sudoku can be pasted as its digits'),
  },
]

/** Without these, their lines would be taken for rows of a board. */
const OTHER_FILES = [
  {
    mark: /^p cnf \d+ \d+/m,
    error: 'this is DIMACS CNF, which Regent writes but cannot read back as a puzzle',
  },
  {
    mark: /^pzprv3(?:\.\d+)?[ \t]*(?:$|\/)/m,
    error: notRead('a pzprv3 save file', 'export the puzzle as a URL instead'),
  },
  {
    mark: /^\.\w*~(?:\w+~)?R\d+C\d+/m,
    error: notRead(`text for the ${ISS}`, 'a classic Sudoku can be pasted as its digits'),
  },
]

export const otherFileRefusers = OTHER_FILES.map<Reader>(({ mark, error }) => ({
  recognizes: (text) => mark.test(text),
  read: (text) => ({ entries: [{ error, line: lineAt(text, text.search(mark)) }] }),
}))
