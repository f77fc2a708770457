import * as v from 'valibot'
import { square } from '@shared/base/grid'
import { distinct } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import { usualBoxes } from '@shared/board/boxes'
import { decorationsOn, type Figure } from '@shared/board/decorations'
import { describeIssue, wholeNumber } from '@shared/board/fields'
import { renumbered } from '@shared/board/regions'
import { rowsOf } from '@shared/board/units'
import type { Solution } from '@shared/board/values'
import { centreOf } from '@shared/draw/figures'
import { keepsTo } from '@shared/drawings/reading'
import { hasUsualBoxes, isJigsaw } from '@shared/kinds/sudoku/board'
import { regionsOf, SUDOKU_SIZES, sudokuSchema, type Sudoku } from '@shared/kinds/sudoku/schema'
import { quoted, type Warn } from '../format'
import { CannotCarry } from '../writer'
import { checkedGivens, placeOf, Unreadable, unsupported } from './code'
import { solutionToState, statedSolution } from './fpuzzles-answer'
import { withDrawings, withDrawingsTaken, goesAsDrawing } from './fpuzzles-drawings'
import { leftOutOf, ownDrawingsIn } from './fpuzzles-left-out'
import { CONSTRAINT_KEYS, readConstraints } from './fpuzzles-reading'
import { GIVEN_MARKS, rulesAmong, rulesInMetadata } from './fpuzzles-rules'
import { cellNamed, label, list, nameOfCell, shape, words as text } from './fpuzzles-schema'
import { rulesetOf, wordsOf } from './fpuzzles-words'
import { asLinked, writeConstraints } from './fpuzzles-writing'
import { withCages } from './link-cages'
import { fpuzzlesFigures, shadingFigure, textFigure } from './link-figures'
import { opened } from './linked'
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
  title: text,
  author: text,
  ruleset: text,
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

/** SudokuPad marks where the fog is lifted at the start with such a cage. */
const isFog = ({ value }: FileCage) => /^(?:foglight|fow)$/i.test(String(value).trim())

const isDigit = (value: unknown) => /^[1-9]\d?$/.test(String(value))

export function givenOf(size: number, cell: number, value: unknown): number {
  if (isDigit(value)) return Number(value)
  throw new Unreadable(`${placeOf(size, cell)} has ${quoted(String(value))}, which is not a digit`)
}

const unreadIn = (keys: Record<string, unknown>) =>
  Object.fromEntries(Object.entries(keys).filter(([key]) => !CONSTRAINT_KEYS.includes(key)))

/** A cell's shading, and any marks that it is given. */
function cellFigures(size: number, keys: Record<string, unknown>, cell: number): Figure[] {
  const middle = centreOf(square(size), cell)
  const marks = GIVEN_MARKS.flatMap((key) => keys[key] ?? []).join(size > 9 ? ' ' : '')
  return [
    ...shadingFigure(middle, keys.c ?? Object(keys.cArray)[0]),
    ...textFigure(middle, marks, { size: Math.min(0.3, 1.4 / marks.length) }),
  ]
}

/** Regent takes the usual boxes, and other programs the k-th cell of each region. */
const hasJigsawGroups = (puzzle: Sudoku) =>
  isJigsaw(puzzle) && puzzle.constraints?.some(({ type }) => type === 'disjoint-groups')

const SMALL_REGIONS = {
  name: 'the meaning of a small extra region',
  sentence: 'A shaded region may hold only the numbers from 1 up to its size.',
}

const JIGSAW_GROUPS = 'disjoint groups on a jigsaw'

/** `drawn` is what SudokuPad's own format draws. */
export function fromFpuzzles(json: unknown, warn: Warn, drawn: Figure[] = []): Sudoku {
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
    ...rulesAmong(unreadIn(others)),
    ...rulesInMetadata(unreadIn(stated)),
    ...cells.flatMap(({ value, given, region, parity, ...marks }) => rulesAmong(marks)),
  ])
  if (extras.length > 0) throw unsupported(listed(extras.slice(0, MOST_RULES_NAMED)))

  const givens = cells.map(({ value, given }, i) => (given && value ? givenOf(size, i, value) : 0))
  const boxes = usualBoxes(size)
  const marked = (key: string) => [
    ...[others[key] || []].flat(),
    ...cells.flatMap(({ parity }, i) =>
      parity?.toLowerCase() === key ? { cell: nameOfCell(size, i) } : [],
    ),
  ]
  const { constraints: known, idle } = readConstraints(size, {
    ...stated,
    ...Object.fromEntries(Object.entries(others).filter(([, value]) => value)),
    killercage: [],
    odd: marked('odd'),
    even: marked('even'),
  })
  const constraints = [...known, ...own]
  const solution = statedSolution(size, others.solution || stated.solution)
  const plain: Sudoku = {
    kind: 'sudoku',
    size,
    givens: checkedGivens(size, givens),
    regions: renumbered(cells.map(({ region }, i) => (region === undefined ? boxes[i] : region))),
    ...(constraints.length > 0 && { constraints }),
    ...(decorations.length > 0 && { decorations }),
  }
  // Some programs draw the boxes, and list no regions.
  const boxed = { ...plain, regions: renumbered(boxes) }
  const isBoxed =
    solution && cells.every(({ region }) => region === null) && keepsTo(plain, boxed, solution)
  const drawings = ownDrawingsIn({ ...stated, ...others, killercage, cage })
  const shapes = [...killercage, ...cage.filter((each) => drawings.cage.includes(each))].filter(
    (each) => isShape(each) && each.cells.length > 0,
  )
  const linked = shapes
    .filter((each) => !each.hidden && !isFog(each))
    .map((each) => ({
      cells: each.cells.map((name) => cellNamed(size, name, 'a cage')),
      label: each.value,
      isKiller: killercage.includes(each),
      isShaded: Boolean(each.extraregion),
    }))
  const texts = said('rules', ruleset, rules)
  // Regent's own house rules may bend a cage, which stays one.
  const isOwnLink = wordsOf(withCages(plain, linked).board, texts).areOwn
  const { board, cages } = withCages(
    isBoxed ? boxed : plain,
    linked,
    isOwnLink || !v.is(sudokuSchema, plain) ? undefined : solution,
  )
  const words = { ...wordsOf(board, texts), pinned: statedSolution(size, stated.pinned) }
  if (!words.areOwn && hasJigsawGroups(board)) throw unsupported(JIGSAW_GROUPS)
  const leftOut = leftOutOf({
    size,
    cells,
    keys: {
      fogofwar: shapes.filter(isFog),
      hidden: shapes.filter((each) => each.hidden),
      ...stated,
      ...others,
    },
    idle,
    hasWrittenRules: Boolean(words.houseRules),
  })
  if (!words.areOwn && constraints.some((each) => asLinked(each, size) !== each))
    leftOut.push(SMALL_REGIONS)
  const figures = [
    ...cells.flatMap((keys, cell) => cellFigures(size, keys, cell)),
    ...fpuzzlesFigures(drawings),
    ...drawn,
  ]
  return opened({ board, title, author, words, figures, cages, leftOut, solution }, warn)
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
    own: puzzle.constraints?.filter(goesAsDrawing) ?? [],
  })
}
