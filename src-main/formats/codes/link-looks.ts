import { square } from '@shared/base/grid'
import { distinct } from '@shared/base/lists'
import { nameOfColour } from '@shared/board/colour-names'
import { decorationsOf } from '@shared/board/decorations'
import type { Values } from '@shared/board/values'
import { constraintRules, type Constraint } from '@shared/constraints'
import { lookName, looksIn, type Look } from '@shared/drawings/looks'
import type { Motif } from '@shared/drawings/motif'
import { keepsTo, meaningName, readAs, type Meaning } from '@shared/drawings/reading'
import type { Sudoku } from '@shared/kinds/sudoku/schema'

/** Which rule each of a link's drawings stands for. Its words say what to try, and its solution decides. */

const SAME_SUM =
  /(?:same|equal)\W+(?:\w+ )?(?:sum|total|value|number)|sums? (?:\w+ )?(?:the same|equal)|region.?sum/

/** Tried in order. One with no words is drawn so only for that rule. */
const LOOKS: [form: Motif['form'], Meaning, words?: RegExp][] = [
  ['total', 'killer', /killer|sum|total|add/],
  ['cage', 'plain-cage', /repeat|different|distinct/],
  ['arrow', 'arrow'],
  ['bulb', 'slow-thermo', /slow|(?:stay|remain)s? the same|(?:never|not) decreas/],
  ['bulb', 'thermo'],
  ['between', 'between', /between/],
  ['diagonal', 'diagonal', /diagonal|sudoku.?x|x.?sudoku/],
  ['line', 'renban', /renban|consecutive/],
  [
    'line',
    'whisper',
    /whisper|differ\w* (?:\w+ ){0,4}(?:at least|\w+ or (?:more|greater))|at least \w+ apart/,
  ],
  ['line', 'zipper', /zipper|(?:equal|same) distance|equidistant/],
  ['line', 'region-sum', SAME_SUM],
  ['line', 'palindrome', /palindrom|(?:reads?|same) (?:\w+ ){0,3}(?:forwards?|both)/],
  ['line', 'entropic', /entrop|low.*high/],
  ['line', 'modular', /modul|\bmod\b|1\W*4\W*7/],
  ['line', 'nabner', /nabner|(?:no|not|cannot) (?:\w+ ){0,9}consecutive/],
  ['line', 'parity-line', /parity|odd.*even|even.*odd/],
  ['dot', 'white-dot', /kropki|consecutive|differ/],
  ['dot', 'black-dot', /kropki|ratio|double|twice/],
  ['X', 'x'],
  ['V', 'v'],
  ['sign', 'greater'],
  ['corner', 'quad'],
  ['disc', 'odd', /\bodd/],
  ['square', 'even', /\beven/],
  ['shade', 'extra-region', /region|windoku|repeat|1\W*(?:to|through)?\W*9/],
  ['shade', 'maximum', /(?:greater|larger|higher) than|maximum|fortress/],
  ['shade', 'minimum', /(?:less|smaller|lower) than|minimum/],
  ['shade', 'even', /\beven/],
  ['shade', 'odd', /\bodd/],
  ['pointed', 'little-killer'],
  ['outside', 'sandwich', /sandwich|between (?:the )?(?:digits? )?1/],
  ['outside', 'x-sum', /x.?sum|first [xn]\b/],
  ['outside', 'skyscraper', /skyscraper|building/],
]

const ALL_GIVEN = '(?<!not (?:necessarily )?)\\ball (?:\\w+ ){0,3}'
const ARE_GIVEN =
  '[^.]{0,24}(?<!not |not necessarily )(?:given|shown|marked)|(?<!no )negative constraint(?! does not)'

/** Rules that are drawn nowhere. */
const UNDRAWN: [Constraint['type'], words: RegExp][] = [
  ['anti-knight', /knight/],
  ['anti-king', /\bking/],
  ['disjoint-groups', /disjoint|same (?:relative )?(?:position|place)/],
  ['all-dots', new RegExp(`${ALL_GIVEN}dots${ARE_GIVEN}`)],
  ['non-consecutive', /non.?consecutive|(?:not|cannot|never) (?:\w+ ){0,2}consecutive/],
  ['all-black-dots', new RegExp(`${ALL_GIVEN}black${ARE_GIVEN}`)],
  [
    'all-xv',
    new RegExp(
      `${ALL_GIVEN}[xv]\\W?[sv]?\\b${ARE_GIVEN}|not (?:sum|add up) to (?:5 or 10|10 or 5)`,
    ),
  ],
]

/** Marks a sentence that names a rule only to say that it does not hold. */
const DENIAL =
  /\b(?:may|can) (?:contain|have|hold|be|repeat)(?<!\b(?:no|neither|never)\b[^]*)|\bno (?:\S+ ){1,3}(?:rule|constraint|restriction)|(?:not|n.t) apply/

/** The words that people have for a colour, some of which are the names that Regent has. */
const COLOUR_WORDS = [
  'grey gray silver charcoal slate',
  'black charcoal',
  'white cream',
  'red maroon coral salmon rose pink',
  'orange peach brown apricot tan sand',
  'yellow gold golden cream olive orange sand',
  'green lime olive mint',
  'teal cyan turquoise aqua mint',
  'blue sky navy cyan indigo',
  'purple pink magenta violet lavender lilac indigo',
].map((words) => words.split(' '))

const namesAny = (text: string, words: string[]) =>
  new RegExp(`\\b(?:${words.join('|')})\\b`).test(text)

function wordsFor(colour: string): string[] {
  const name = nameOfColour(colour).split(' ').at(-1) ?? ''
  return [name, ...COLOUR_WORDS.filter((words) => words.includes(name)).flat()]
}

/** A 1 and a 2 fit either dot, so a rule that is named for the look's colour is tried first. */
function rowsFor([{ form, colour }]: Look) {
  const isNamed = (meaning: Meaning) => !!colour && namesAny(meaning, wordsFor(colour))
  return LOOKS.filter((row) => row[0] === form).sort((a, b) => +isNamed(b[1]) - +isNamed(a[1]))
}

const sentencesOf = (text: string) => text.split(/(?<=[.!])\s|\n\s*\n|\n(?=\s*[-•*])/)

/** The sentences that name a look's colour or, if none does, those that name no other. */
function sentencesOn([{ colour }]: Look, text: string): string[] {
  if (!colour) return [text]
  const sentences = sentencesOf(text)
  const own = sentences.filter((each) => namesAny(each, wordsFor(colour)))
  return own.length > 0 ? own : sentences.filter((each) => !namesAny(each, COLOUR_WORDS.flat()))
}

const VALUE = /(?:least|by|difference of|ratio of 1 ?:) ?(\w+)|(\w+) or (?:more|greater)/g
const NUMBERS = 'zero one two three four five six seven eight'.split(' ')

/** Such as the 4 of "differ by at least four". */
function valuesIn(sentence: string): number[] {
  const words = [...sentence.matchAll(VALUE)].map(([, after, before]) => after ?? before)
  const values = words.map((word) =>
    NUMBERS.includes(word) ? NUMBERS.indexOf(word) : Number(word),
  )
  return values.filter((value) => value > 0)
}

/** Those that the sentences give a whisper or a dot, with `undefined` for its usual one. */
function valuesFor(type: Meaning, sentences: string[], size: number): (number | undefined)[] {
  if (!/whisper|-dot/.test(type)) return []
  const blank = { type, cells: [] } as Constraint
  const usual = Number(constraintRules(blank).clue?.text(blank, size))
  const values = usual ? sentences.flatMap(valuesIn) : []
  return values.map((value) => (value === usual ? undefined : value))
}

function firstReading(puzzle: Sudoku, look: Look, text: string, answer: Values) {
  const sentences = sentencesOn(look, text)
  const apart = look.flatMap(
    (motif) => motif.strokes?.map((cells) => ({ ...motif, cells })) ?? motif,
  ) as Look
  const ways = apart.length > look.length ? [look, apart] : [look]
  for (const [, meaning, words] of rowsFor(look)) {
    const said = words ? sentences.filter((each) => words.test(each)) : [text]
    const values = valuesFor(meaning, said, puzzle.size)
    for (const value of said.length > 0 ? distinct([...values, undefined]) : []) {
      const read = ways
        .map((way) => readAs(puzzle, way, meaning, value))
        .find((each) => each && keepsTo(puzzle, each, answer))
      if (read) return { read, name: meaningName(meaning) }
    }
  }
}

/** The text's word for a look's colour, if Regent draws the rule that was just read in another. */
function lostColour([{ colour }]: Look, { constraints = [], size }: Sudoku, text: string) {
  const rule = constraints.at(-1)
  if (!colour || !rule) return undefined
  const words = wordsFor(colour)
  const own = `grey black white ${constraintRules(rule).instruction(rule, size, { lines: 'colour' })}`
  return namesAny(own, words) ? undefined : words.find((word) => namesAny(text, [word]))
}

/** The puzzle with every rule that its drawings and words give and the answer obeys, and what was taken for what. */
export function withLooksRead(
  puzzle: Sudoku,
  written: string,
  answer: Values,
): { puzzle: Sudoku; taken: string[]; redrawn: string[] } {
  const text = written.normalize('NFKC').toLowerCase()
  const taken: string[] = []
  const redrawn: string[] = []
  for (const look of looksIn(square(puzzle.size), decorationsOf(puzzle))) {
    const found = firstReading(puzzle, look, text, answer)
    if (!found) continue
    taken.push(`${lookName(look)} as “${found.name}”`)
    puzzle = found.read
    const lost = lostColour(look, puzzle, text)
    if (lost) redrawn.push(`${lost} (${found.name.toLowerCase()})`)
  }
  const affirmed = sentencesOf(text)
    .filter((each) => !DENIAL.test(each))
    .join(' ')
  for (const [type, words] of UNDRAWN) {
    const { constraints = [] } = puzzle
    const [said] = words.exec(affirmed) ?? []
    const isImplied = constraints.some(
      (each) => each.type === type || (each.type === 'all-dots' && /consecutive|dots/.test(type)),
    )
    const read = { ...puzzle, constraints: [...constraints, { type } as Constraint] }
    if (!said || isImplied || !keepsTo(puzzle, read, answer)) continue
    taken.push(`the words “${said}” as “${constraintRules({ type }).label}”`)
    puzzle = read
  }
  return { puzzle, taken, redrawn }
}
