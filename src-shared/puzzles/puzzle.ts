import * as v from 'valibot'
import {
  resizeMap,
  SYMMETRIES,
  symmetryMap,
  type CellMap,
  type Offset,
  type Symmetry,
} from '@shared/base/cell-map'
import { square, type Grid } from '@shared/base/grid'
import { groupBy, memoizeWeakly, sameList } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import { COMMON_ROLES } from '@shared/board/common-keys'
import {
  decorationsKey,
  decorationsOf,
  decorationsOn,
  MOST_OVERHANG,
  moveDecorations,
} from '@shared/board/decorations'
import { figureOf, overhangOf } from '@shared/draw/figures'
import { markedWith, PATH_MARKS, withDesign } from '@shared/board/design'
import type { KeyRole } from '@shared/board/key-role'
import type { Cells, Solution, Values } from '@shared/board/values'
import type { Constraint } from '@shared/constraints'
import type { Example } from '@shared/families/kind'
import type { NamedRules } from '@shared/genres/genre'
import { KIND_NAMES, RULES, rulesOf, type KindName, type Puzzle } from '@shared/kinds'
import { ruleSetSchema } from '@shared/rules/schema'
import { houseRulesOf, claimedAnswerOf, uncheckedRulesOf } from './house-rules'

const notAPuzzle = v.pipe(
  v.looseObject({ kind: v.unknown() }, (issue) =>
    issue.path ? 'is missing' : `a puzzle is a JSON object, not ${issue.received}`,
  ),
  v.rawTransform<{ kind: unknown }, Puzzle>(({ dataset, addIssue, NEVER }) => {
    const found = JSON.stringify(dataset.value.kind)
    addIssue({ message: `"kind" must be ${listed(KIND_NAMES, 'or')}, not ${found}` })
    return NEVER
  }),
)

export const puzzleSchema: v.GenericSchema<unknown, Puzzle> = v.lazy((input) => {
  const kind = KIND_NAMES.find((name) => name === (input as Partial<Puzzle> | null)?.kind)
  return kind ? RULES[kind].schema : notAPuzzle
})

export const blankPuzzle = (kind: KindName, grid = square(RULES[kind].sizes.usual)): Puzzle =>
  RULES[kind].blank(grid)

/** The rules that a puzzle brings with it, if it is of a kind whose puzzles do. */
export const ownRulesOf = (puzzle: Puzzle): NamedRules | undefined =>
  RULES[puzzle.kind].forPuzzle && v.parse(ruleSetSchema, puzzle)

/** A blank board under a setter's own rules. */
export function blankOf(rules: NamedRules, grid?: Grid): Puzzle {
  const { mark, ...blank } = blankPuzzle('custom', grid)
  return { ...blank, ...rules } as Puzzle
}

/** A blank board with the same rules and size. */
export function blankLike(puzzle: Puzzle): Puzzle {
  const rules = ownRulesOf(puzzle)
  return rules ? blankOf(rules, gridOf(puzzle)) : blankPuzzle(puzzle.kind, gridOf(puzzle))
}

/** The room that a board needs on every side of its frame, in cells. */
export const borderOf = memoizeWeakly((puzzle: Puzzle): number => {
  const grid = gridOf(puzzle)
  const overhangs = decorationsOn(puzzle, grid)
    .flatMap((each) => figureOf(grid, each) ?? [])
    .map((figure) => overhangOf(grid, figure))
  // A line along the frame needs no room of its own.
  const drawn = Math.min(Math.max(0, ...overhangs.filter((each) => each > 0.15)), MOST_OVERHANG)
  return Math.max(rulesOf(puzzle).border?.(puzzle) ?? 0, drawn)
})

export const gridOf = (puzzle: Puzzle): Grid => rulesOf(puzzle).grid(puzzle)

export const holesOf = (puzzle: Puzzle): Cells => rulesOf(puzzle).holes?.(puzzle) ?? []

/** The turns and mirrorings that leave it the same puzzle. */
export const symmetriesOf = (puzzle: Puzzle): Symmetry[] =>
  SYMMETRIES.filter(({ turns }) => turns === 0 || !rulesOf(puzzle).isUpright?.(puzzle))

/** "Queens 8×8", say. */
export function captionOf(puzzle: Puzzle): string {
  const { width, height } = gridOf(puzzle)
  return `${rulesOf(puzzle).variant(puzzle)} ${width}×${height}`
}

export const titleOf = (puzzle: Puzzle): string => puzzle.title?.trim() || captionOf(puzzle)

/** The worked example that is most like a puzzle. */
export function exampleFor(puzzle: Puzzle): Example<Puzzle> | undefined {
  const { examples, variant, exampleFor: own } = rulesOf(puzzle)
  if (own) return own(puzzle)
  return examples.find((example) => variant(example.puzzle) === variant(puzzle)) ?? examples[0]
}

/** The role of one of the kind's own keys. */
export function roleOf(puzzle: Puzzle, key: string): KeyRole<Puzzle> | undefined {
  const roles: Record<string, KeyRole<Puzzle>> = rulesOf(puzzle).keys
  return Object.hasOwn(roles, key) ? roles[key] : undefined
}

const partOf = (puzzle: Puzzle, has: (key: string) => boolean) =>
  Object.fromEntries(Object.entries(puzzle).filter(([key]) => has(key)))

const isDetail = (key: string) => COMMON_ROLES.get(key)?.is === 'detail'

const mayBeRule = (key: string) => (COMMON_ROLES.get(key)?.is ?? 'rule') === 'rule'

/** Equal for puzzles that differ only in what cannot change their verdict, such as a title. */
export const boardKey = memoizeWeakly((puzzle: Puzzle): string =>
  JSON.stringify({ ...partOf(puzzle, mayBeRule), pinned: claimedAnswerOf(puzzle) }),
)

/** What is drawn on the cells, and what is said, marked or set beside it. A list may be in both. */
export function layersOf(puzzle: Puzzle): Record<'drawing' | 'beside', Record<string, unknown>> {
  const drawing: [string, unknown][] = []
  const beside: [string, unknown][] = []
  for (const [key, value] of Object.entries(puzzle)) {
    const role = roleOf(puzzle, key)
    if (role?.isSettingItem && Array.isArray(value)) {
      for (const [isSetting, items] of groupBy(value, role.isSettingItem)) {
        const layer = isSetting ? beside : drawing
        layer.push([key, items])
      }
    } else if (role ? !role.isSetting : key === DECORATIONS) drawing.push([key, value])
    else beside.push([key, value])
  }
  return { drawing: Object.fromEntries(drawing), beside: Object.fromEntries(beside) }
}

const rolesOf = (puzzle: Puzzle) => Object.values<KeyRole<Puzzle>>(rulesOf(puzzle).keys)

/** Equal for boards of one kind that differ only in their labels, such as region numbers. */
export const fingerprintOf = (puzzle: Puzzle): string =>
  rolesOf(puzzle)
    .map((role) => role.fingerprint(puzzle))
    // House rules may give the drawings a meaning.
    .concat((houseRulesOf(puzzle) && decorationsKey(decorationsOf(puzzle))) || undefined)
    .filter((share) => share !== undefined)
    .join('/')

export const DECORATIONS = 'decorations'

/** What a puzzle has beyond the plainest of its kind, in the words of a refusal. */
export const featuresOf = (puzzle: Puzzle): string[] =>
  rolesOf(puzzle)
    .flatMap((role) => role.features?.(puzzle) ?? [])
    .flatMap((feature) => feature || [])
    .concat(uncheckedRulesOf(puzzle), decorationsOf(puzzle).length > 0 ? DECORATIONS : [])

/** One puzzle's board under another's title, colours and other details. */
export const withDetailsOf = (puzzle: Puzzle, board: Puzzle): Puzzle =>
  ({ ...partOf(board, (key) => !isDetail(key)), ...partOf(puzzle, isDetail) }) as Puzzle

function remapped(puzzle: Puzzle, map: CellMap): Puzzle {
  const [moved, decorations] = [rulesOf(puzzle).remap(puzzle, map), decorationsOn(puzzle, map.from)]
  return decorations.length > 0
    ? withDesign(moved, 'decorations', moveDecorations(map, decorations))
    : moved
}

export const transformed = (puzzle: Puzzle, symmetry: Symmetry): Puzzle =>
  remapped(puzzle, symmetryMap(gridOf(puzzle), symmetry))

export const resized = (puzzle: Puzzle, grid: Grid, offset?: Offset): Puzzle =>
  remapped(puzzle, resizeMap(gridOf(puzzle), grid, offset))

/** The same size, rules and title, with nothing drawn. */
export function cleared(puzzle: Puzzle): Puzzle {
  const bare = rulesOf(puzzle).cleared(puzzle)
  return decorationsOf(puzzle).length > 0 ? withDesign(bare, 'decorations', undefined) : bare
}

export function isSolved(puzzle: Puzzle, values: Values): boolean {
  const rules = rulesOf(puzzle)
  return rules.unmet(puzzle, values).length === 0 && rules.clashes(puzzle, values).length === 0
}

/** Whether a player has finished. Under house rules, only the setter's answer can say. */
export function isWon(puzzle: Puzzle, values: Values, answer?: Solution): boolean {
  if (!answer || !houseRulesOf(puzzle)) return isSolved(puzzle, values)
  const rules = rulesOf(puzzle)
  const wanted = rules.values(puzzle, answer)
  // Where cells start full, one that the answer leaves out still shows something.
  const holdsAnswer =
    !!rules.play.startsFull && wanted.every((value, cell) => !value || value === values[cell])
  return sameList(values, wanted) || (holdsAnswer && isSolved(puzzle, values))
}

/** True when house rules change the checked ones, so that breaking one of those is no mistake. */
export const bendsRules = (puzzle: Puzzle, answer?: Solution): boolean =>
  !!answer && !!houseRulesOf(puzzle) && !isSolved(puzzle, rulesOf(puzzle).values(puzzle, answer))

export const hasPathMarks = (puzzle: Puzzle): boolean =>
  PATH_MARKS.some((mark) => markedWith(mark, puzzle, gridOf(puzzle)).length > 0)

/** Its lines, dots and rules of the whole board, in a kind that has any. */
export const constraintsOf = (puzzle: Puzzle): readonly Constraint[] =>
  (roleOf(puzzle, 'constraints') && (puzzle.constraints as Constraint[] | undefined)) ?? []
