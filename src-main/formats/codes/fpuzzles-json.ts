import * as v from 'valibot'
import { square } from '@shared/base/grid'
import { distinct } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import { usualBoxes } from '@shared/board/boxes'
import { decorationsOn, type Figure } from '@shared/board/decorations'
import { wholeNumber } from '@shared/board/fields'
import { renumbered } from '@shared/board/regions'
import { rowsOf } from '@shared/board/units'
import type { Solution } from '@shared/board/values'
import { centreOf } from '@shared/draw/figures'
import { keepsTo } from '@shared/drawings/reading'
import { hasUsualBoxes, isJigsaw } from '@shared/kinds/sudoku/board'
import { regionsOf, SUDOKU_SIZES, sudokuSchema, type Sudoku } from '@shared/kinds/sudoku/schema'
import { quoted, type Warn } from '../format'
import { CannotCarry } from '../writer'
import { checkedGivens, parsedAs, placeOf, Unreadable, unsupported } from './code'
import { solutionToState, statedSolution } from './fpuzzles-answer'
import { withDrawings, withDrawingsTaken } from './fpuzzles-drawings'
import { GIVEN_MARKS, rulesAmong, rulesInMetadata } from './fpuzzles-keys'
import { leftOutOf, ownDrawingsIn } from './fpuzzles-left-out'
import { CONSTRAINT_KEYS, readConstraints } from './fpuzzles-reading'
import {
  cellNamed,
  label,
  list,
  nameOfCell,
  shape,
  words as text,
  type Keys,
} from './fpuzzles-schema'
import { rulesetOf, wordsOf } from './fpuzzles-words'
import { asLinked, goesAsDrawing, writeConstraints } from './fpuzzles-writing'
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

/** SudokuPad marks where the fog is lifted at the start with such a cage. */
const isFog = ({ value }: FileCage) => /^(?:foglight|fow)$/i.test(String(value).trim())

export function givenOf(size: number, cell: number, value: unknown): number {
  if (/^[1-9]\d?$/.test(String(value))) return Number(value)
  throw new Unreadable(`${placeOf(size, cell)} has ${quoted(String(value))}, which is not a digit`)
}

const unreadIn = (keys: Keys) =>
  Object.fromEntries(Object.entries(keys).filter(([key]) => !CONSTRAINT_KEYS.includes(key)))

/** A cell's shading, and any marks that it is given. */
function cellFigures(size: number, keys: Keys, cell: number): Figure[] {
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

type File = v.InferOutput<typeof fileSchema>

/** The keys that are not listed here hold constraints, drawings and rules that Regent lacks. */
function othersIn(file: File): Keys {
  const { size, grid, killercage, cage, metadata, title, author, ruleset, rules, ...others } = file
  return others
}

const settingsIn = ({ killercage, cage }: File) =>
  [...killercage, ...cage].map(settingIn).filter((pair) => pair !== undefined)

/** From each place that may have it. A setting may be spread over several cages, as paragraphs are. */
function textsNamed(file: File, name: string, ...keys: unknown[]): string[] {
  const inCages = settingsIn(file).flatMap(([key, text]) => (key === name ? text : []))
  return [inCages, ...keys, file.metadata[name]].map(textOf).filter(Boolean)
}

function refuseOtherRules(file: File, stated: Keys): void {
  const rules = distinct([
    ...rulesAmong(unreadIn(othersIn(file))),
    ...rulesInMetadata(unreadIn(stated)),
    ...file.grid.flat().flatMap(({ value, given, region, parity, ...marks }) => rulesAmong(marks)),
  ])
  if (rules.length > 0) throw unsupported(listed(rules.slice(0, MOST_RULES_NAMED)))
}

/** All but the cages, whose reading depends on the answer. */
function constraintsIn(file: File, stated: Keys) {
  const { size, grid } = file
  const ofParity = (key: string) => [
    ...[file[key] || []].flat(),
    ...grid
      .flat()
      .flatMap(({ parity }, i) =>
        parity?.toLowerCase() === key ? { cell: nameOfCell(size, i) } : [],
      ),
  ]
  const used = Object.fromEntries(Object.entries(othersIn(file)).filter(([, value]) => value))
  const [odd, even] = [ofParity('odd'), ofParity('even')]
  return readConstraints(size, { ...stated, ...used, killercage: [], odd, even })
}

/** `drawn` is what SudokuPad's own format draws. */
export function fromFpuzzles(json: unknown, warn: Warn, drawn: Figure[] = []): Sudoku {
  const [file, { decorations, own }] = withDrawingsTaken(parsedAs('f-puzzles', fileSchema, json))
  const { size, grid, killercage, cage } = file
  if (grid.length !== size || grid.some((row) => row.length !== size))
    throw new Unreadable(`f-puzzles data: "grid" must be ${size} rows of ${size} cells`)
  const stated = { ...file.metadata, ...Object.fromEntries(settingsIn(file)) }
  const keys = { ...stated, ...othersIn(file) }
  refuseOtherRules(file, stated)

  const cells = grid.flat()
  const givens = cells.map(({ value, given }, i) => (given && value ? givenOf(size, i, value) : 0))
  const boxes = usualBoxes(size)
  const { constraints: known, idle } = constraintsIn(file, stated)
  const constraints = [...known, ...own]
  const solution = statedSolution(size, file.solution || stated.solution)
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

  const drawings = ownDrawingsIn({ ...keys, killercage, cage })
  const shapes = [...killercage, ...cage.filter((each) => drawings.cage.includes(each))].filter(
    (each) => !settingIn(each) && each.cells.length > 0,
  )
  const [fogofwar, hidden] = [shapes.filter(isFog), shapes.filter((each) => each.hidden)]
  const linked = shapes
    .filter((each) => !each.hidden && !isFog(each))
    .map((each) => ({
      cells: each.cells.map((name) => cellNamed(size, name, 'a cage')),
      label: each.value,
      isKiller: killercage.includes(each),
      isShaded: Boolean(each.extraregion),
    }))
  const texts = textsNamed(file, 'rules', file.ruleset, file.rules)
  // Regent's own house rules may bend a cage, which stays one.
  const isOwnLink = wordsOf(withCages(plain, linked).board, texts).areOwn
  const answer = isOwnLink || !v.is(sudokuSchema, plain) ? undefined : solution
  const { board, cages } = withCages(isBoxed ? boxed : plain, linked, answer)

  const words = { ...wordsOf(board, texts), pinned: statedSolution(size, stated.pinned) }
  if (!words.areOwn && hasJigsawGroups(board)) throw unsupported(JIGSAW_GROUPS)
  const hasWrittenRules = Boolean(words.houseRules)
  const leftOut = leftOutOf({
    size,
    cells,
    keys: { fogofwar, hidden, ...keys },
    idle,
    hasWrittenRules,
  })
  if (!words.areOwn && constraints.some((each) => asLinked(each, size) !== each))
    leftOut.push(SMALL_REGIONS)
  const marks = cells.flatMap((keys, cell) => cellFigures(size, keys, cell))
  const figures = [...marks, ...fpuzzlesFigures(drawings), ...drawn]
  const [title = ''] = textsNamed(file, 'title', file.title)
  const [author] = textsNamed(file, 'author', file.author)
  return opened({ board, title, author, words, figures, cages, leftOut, solution }, warn)
}

/** `pinned` is the setter's answer under house rules. */
export function toFpuzzles(puzzle: Sudoku, pinned?: Solution): object {
  const { size, givens, cages = [], constraints: all = [], title, author } = puzzle
  const regions = hasUsualBoxes(puzzle) ? undefined : renumbered(regionsOf(puzzle))
  if (hasJigsawGroups(puzzle)) throw new CannotCarry(JIGSAW_GROUPS)
  if (cages.some(({ target }) => target === 0)) throw new CannotCarry('a cage whose total is 0')
  const cellOf = (cell: number) => ({
    ...(givens[cell] > 0 && { value: givens[cell], given: true }),
    region: regions?.[cell],
  })
  const { killercage: sumless = [], ...constraints } = writeConstraints(size, all)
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
  const decorations = decorationsOn(puzzle, square(size))
  return withDrawings(file, { decorations, own: all.filter(goesAsDrawing) })
}
