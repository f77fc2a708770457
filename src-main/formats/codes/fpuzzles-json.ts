import * as v from 'valibot'
import { square } from '@shared/base/grid'
import { ascending, distinct } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import { decorationsOn } from '@shared/board/decorations'
import { describeIssue, wholeNumber } from '@shared/board/fields'
import { renumbered } from '@shared/board/regions'
import { rowsOf } from '@shared/board/units'
import type { Solution } from '@shared/board/values'
import { isOwn } from '@shared/constraints'
import { cageName } from '@shared/constraints/cage/cage'
import { usualBoxes } from '@shared/board/boxes'
import { hasUsualBoxes, isJigsaw } from '@shared/kinds/sudoku/board'
import { regionsOf, SUDOKU_SIZES, sudokuSchema, type Sudoku } from '@shared/kinds/sudoku/schema'
import { isSolved } from '@shared/puzzles/puzzle'
import { quoted, type Warn } from '../format'
import { namesVariant, readAsClassic } from '../variant-title'
import { CannotCarry } from '../writer'
import { checkedGivens, placeOf, Unreadable, unsupported } from './code'
import { quickSolutions, solutionToState, statedSolution } from './fpuzzles-answer'
import { withDrawings, withDrawingsTaken } from './fpuzzles-drawings'
import { DRAWING_KEYS, isLookAlike } from './fpuzzles-keys'
import { leftOutOf } from './fpuzzles-left-out'
import { CONSTRAINT_KEYS, readConstraints } from './fpuzzles-reading'
import { isDrawing, rulesAmong, rulesInMetadata } from './fpuzzles-rules'
import { cellNamed, label, list, nameOfCell, shape, words } from './fpuzzles-schema'
import { ruleOnlyIn, rulesetOf, wordsOf } from './fpuzzles-words'
import { asLinked, writeConstraints } from './fpuzzles-writing'
import { targetOf } from './walls'

const MOST_RULES_NAMED = 8

const cellSchema = shape({
  value: label,
  given: v.optional(v.unknown()),
  region: v.nullish(wholeNumber(0)),
  /** As early versions marked odd and even cells. */
  parity: v.nullish(v.picklist(['Odd', 'Even'], 'must be Odd or Even')),
})
const cageSchema = shape({ cells: v.optional(list(v.string('must be text')), []), value: label })

const fileSchema = shape({
  size: wholeNumber(SUDOKU_SIZES.min, SUDOKU_SIZES.max),
  grid: list(list(cellSchema)),
  killercage: v.nullish(list(cageSchema), []),
  cage: v.nullish(list(cageSchema), []),
  title: words,
  author: words,
  ruleset: words,
  metadata: v.nullish(shape({}), {}),
})

type FileCage = v.InferOutput<typeof cageSchema>

const textOf = (value: unknown) =>
  [value]
    .flat()
    .filter((part) => ['string', 'number'].includes(typeof part))
    .join('\n')

/** SudokuPad keeps settings in cages labelled `name: text`. */
const settingIn = ({ value }: FileCage) => /^(\w+): *(.*)/s.exec(String(value))?.slice(1)
const isShape = (cage: FileCage) => !settingIn(cage)
/** A total of 0 is none. */
const sumIn = ({ value }: FileCage) =>
  String(value ?? '')
    .trim()
    .replace(/^0+$/, '')

/** SudokuPad marks where the fog is lifted at the start with such a cage. */
const FOG_LABEL = /^(?:foglight|fow)$/i

function readCages(size: number, drawn: FileCage[]) {
  const caged = new Set<number>()
  const cages = drawn.map((cage) => {
    const cells = ascending(distinct(cage.cells.map((name) => cellNamed(size, name, 'a cage'))))
    if (cells.length === 0) throw new Unreadable('a killer cage has no cells')
    const shared = cells.find((cell) => caged.has(cell))
    if (shared !== undefined) throw unsupported(`cages that overlap (at ${placeOf(size, shared)})`)
    for (const cell of cells) caged.add(cell)
    const sum = sumIn(cage)
    if (FOG_LABEL.test(sum)) throw unsupported('fog')
    if (/^\d{1,9}$/.test(sum)) return { cells, target: Number(sum) }
    throw unsupported(`a killer cage with the label ${quoted(sum)} (${cageName(size, { cells })})`)
  })
  return cages.sort((a, b) => a.cells[0] - b.cells[0])
}

export function givenOf(size: number, cell: number, value: unknown): number {
  if (/^[1-9]\d?$/.test(String(value))) return Number(value)
  throw new Unreadable(`${placeOf(size, cell)} has ${quoted(String(value))}, which is not a digit`)
}

/** Without the keys that are read as constraints, and without the drawings that only show those. */
const unreadIn = (keys: Record<string, unknown>) =>
  Object.fromEntries(
    Object.entries(keys)
      .filter(([key]) => !CONSTRAINT_KEYS.includes(key))
      .map(([key, value]) => [
        key,
        Array.isArray(value) && DRAWING_KEYS.includes(key)
          ? value.filter((each) => !isLookAlike(each))
          : value,
      ]),
  )

/** What a stated solution shows of a rule that was not read. */
function doubtFrom(board: Sudoku, solution: number[], isLastResort: boolean) {
  if (!v.is(sudokuSchema, board)) return undefined
  const keepsGivens = board.givens.every((digit, cell) => !digit || digit === solution[cell])
  if (!keepsGivens || !isSolved(board, solution)) return 'breaks the rules that were read'
  if (isLastResort && quickSolutions(board)?.length === 2)
    return 'is one of several under the rules that were read'
}

const UNWRITTEN_RULE = 'The setter’s answer may depend on a rule that is not written down.'

/** Regent takes the usual boxes, and other programs the k-th cell of each region. */
const hasJigsawGroups = (puzzle: Sudoku) =>
  isJigsaw(puzzle) && puzzle.constraints?.some(({ type }) => type === 'disjoint-groups')

const SMALL_REGIONS = 'A shaded region may hold only the numbers from 1 up to its size.'

const JIGSAW_GROUPS = 'disjoint groups on a jigsaw'

function refuseUnread(extras: string[]): void {
  const named = listed(extras.slice(0, MOST_RULES_NAMED))
  if (!extras.every(isDrawing)) throw unsupported(named)
  if (extras.length > 0)
    throw new Unreadable(`this puzzle has ${named}, and Regent does not read drawings as rules`)
}

export function fromFpuzzles(json: unknown, warn: Warn): Sudoku {
  const parsed = v.safeParse(fileSchema, json, { abortEarly: true })
  if (!parsed.success) throw new Unreadable(`f-puzzles data: ${describeIssue(parsed.issues[0])}`)
  const [file, { decorations, own }] = withDrawingsTaken(parsed.output)
  const { size, grid, killercage, cage, metadata, ...keys } = file
  if (grid.length !== size || grid.some((row) => row.length !== size)) {
    throw new Unreadable(`f-puzzles data: "grid" must be ${size} rows of ${size} cells`)
  }
  const settings = [...killercage, ...cage].map(settingIn).filter((pair) => pair !== undefined)
  const { title: ownTitle, author: ownAuthor, ruleset, rules, ...others } = keys
  // A setting may be spread over several cages, as rules in paragraphs are.
  const said = (name: string, ...given: unknown[]) =>
    [settings.filter(([key]) => key === name).map(([, text]) => text), ...given, metadata[name]]
      .map(textOf)
      .filter(Boolean)
  const [title = ''] = said('title', ownTitle)
  const [author] = said('author', ownAuthor)
  const cells = grid.flat()
  const stated = { ...metadata, ...Object.fromEntries(settings) }
  const extras = distinct([
    ...rulesAmong(unreadIn({ ...others, cage: cage.filter(isShape) })),
    ...rulesInMetadata(unreadIn(stated)),
    ...cells.flatMap(({ value, given, region, parity, ...marks }) => rulesAmong(marks)),
  ])
  refuseUnread(extras)

  const givens = cells.map(({ value, given }, i) => (given && value ? givenOf(size, i, value) : 0))
  const boxes = usualBoxes(size)
  const cages = readCages(size, killercage.filter(isShape).filter(sumIn))
  const sumless = killercage.filter((each) => !sumIn(each) && each.cells.length > 0)
  const marked = (key: string) => [
    ...[others[key] || []].flat(),
    ...cells.flatMap(({ parity }, i) =>
      parity?.toLowerCase() === key ? { cell: nameOfCell(size, i) } : [],
    ),
  ]
  const { constraints: known, idle } = readConstraints(size, {
    ...stated,
    ...Object.fromEntries(Object.entries(others).filter(([, value]) => value)),
    killercage: sumless.map(({ value, ...rest }) => rest),
    odd: marked('odd'),
    even: marked('even'),
  })
  const constraints = [...known, ...own]
  const puzzle: Sudoku = {
    kind: 'sudoku',
    size,
    givens: checkedGivens(size, givens),
    regions: renumbered(cells.map(({ region }, i) => (region === undefined ? boxes[i] : region))),
    ...(cages.length > 0 && { cages }),
    ...(constraints.length > 0 && { constraints }),
  }
  const { areOwn, notes, houseRules: written } = wordsOf(puzzle, said('rules', ruleset, rules))
  if (!areOwn && hasJigsawGroups(puzzle)) throw unsupported(JIGSAW_GROUPS)
  const leftOut = leftOutOf({
    size,
    cells,
    keys: { ...stated, ...others, cage, killercage },
    idle,
    hasWrittenRules: Boolean(written),
  })
  if (leftOut.length > 0)
    warn(`${listed(leftOut.map(({ name }) => name))} cannot be kept, and may be part of a rule`)
  const rule = written && !areOwn && ruleOnlyIn(written, puzzle)
  if (rule) warn(`the written rules mention ${quoted(rule)}, and are kept as house rules`)
  const isClassic = !isJigsaw(puzzle) && cages.length + constraints.length === 0
  const isRuleInTitle = isClassic && !areOwn && !written && namesVariant(title)
  if (isRuleInTitle) warn(readAsClassic(title))
  const unchecked = [
    isRuleInTitle ? title : written,
    ...leftOut.map(({ sentence }) => sentence),
    !areOwn && constraints.some((each) => asLinked(each, size) !== each) && SMALL_REGIONS,
  ].filter(Boolean)
  const solution = statedSolution(size, others.solution || stated.solution)
  const doubt = solution && doubtFrom(puzzle, solution, !areOwn && unchecked.length === 0)
  if (doubt) warn(`the solution that it states ${doubt}`)
  const pinned = areOwn && !doubt ? statedSolution(size, stated.pinned) : solution
  const houseRules = unchecked.join('\n\n') || (doubt && UNWRITTEN_RULE)
  return {
    ...puzzle,
    ...(title && { title }),
    ...(author && { author }),
    ...(notes && { notes }),
    ...(decorations.length > 0 && { decorations }),
    ...(houseRules && { houseRules, ...(pinned && { pinned }) }),
  }
}

/** `pinned` is the setter's answer under house rules. */
export function toFpuzzles(puzzle: Sudoku, pinned?: Solution): object {
  const { size, givens, cages = [], title, author } = puzzle
  const regions = hasUsualBoxes(puzzle) ? undefined : renumbered(regionsOf(puzzle))
  if (hasJigsawGroups(puzzle)) throw new CannotCarry(JIGSAW_GROUPS)
  if (cages.some(({ target }) => target === 0)) throw new CannotCarry('a cage whose total is 0')
  const cellOf = (cell: number) => ({
    ...(givens[cell] > 0 && { value: givens[cell], given: true }),
    region: regions?.[cell],
  })
  const { killercage: sumless = [], ...constraints } = writeConstraints(
    size,
    puzzle.constraints ?? [],
  )
  const killercage = cages
    .map<unknown>((cage) => ({
      cells: cage.cells.map((cell) => nameOfCell(size, cell)),
      value: String(targetOf(size, cage)),
    }))
    .concat(sumless)
  const file = {
    size,
    title,
    author,
    ruleset: rulesetOf(puzzle),
    grid: rowsOf(size).map(({ cells }) => cells.map(cellOf)),
    ...(killercage.length > 0 && { killercage }),
    ...constraints,
    solution: solutionToState(puzzle, pinned),
    metadata: pinned && { pinned },
  }
  return withDrawings(file, {
    decorations: decorationsOn(puzzle, square(size)),
    own: puzzle.constraints?.filter(isOwn) ?? [],
  })
}
