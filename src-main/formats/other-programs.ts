import { lineAt, type Reader } from './format'

/** Formats that are known by sight and not read, so that a refusal can say what the text is. */

const notRead = (what: string, advice: string) =>
  `this is ${what}, which Regent does not read; ${advice}`

export const OTHER_LINKS = [
  {
    mark: /\/penpa(?:-edit\b|\w{20})|[?#&]m=(?:edit|solve)&p=/i,
    error: notRead('a Penpa+ link', 'a screenshot of a Queens board can be read'),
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
]

export const otherFileRefusers = OTHER_FILES.map<Reader>(({ mark, error }) => ({
  recognizes: (text) => mark.test(text),
  read: (text) => ({ entries: [{ error, line: lineAt(text, text.search(mark)) }] }),
}))
