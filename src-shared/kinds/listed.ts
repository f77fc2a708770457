import { memoize } from '@shared/base/lists'
import { GENRE_NAMES, GENRES, type GenreName } from '@shared/genres'
import type { NamedRules, RuleSet } from '@shared/genres/genre'
import type { CustomPuzzle, NamedPuzzle } from '@shared/regions/puzzle'
import { rulesKey } from '@shared/regions/typed-rules'
import type { Puzzle } from './index'
import { asQueens, QUEENS_RULES, queensAsCustom } from './queens/listed'

/** The kinds whose rules can be written as a list, and the way there and back. */

export interface ListedKind {
  rules: NamedRules
  /** The same puzzle as one of this kind, if that can hold its board. */
  adopt(puzzle: CustomPuzzle): Puzzle | undefined
}

function rulesOfGenre(kind: GenreName): NamedRules {
  const { label, fill, mark, rules } = GENRES[kind]
  return { name: label, fill, ...(mark && { mark }), rules }
}

const LISTED: ListedKind[] = [
  ...QUEENS_RULES.map((rules) => ({
    rules,
    adopt: (puzzle: CustomPuzzle) => asQueens(puzzle, rules),
  })),
  ...GENRE_NAMES.map((kind): ListedKind => ({
    rules: rulesOfGenre(kind),
    adopt: ({ name, wording, fill, mark, rules, ...drawn }) => ({ ...drawn, kind }),
  })),
]

const byRules = memoize<void, Map<string, ListedKind>>(
  () => new Map(LISTED.map((kind) => [rulesKey(kind.rules), kind])),
)

export const listedKindWith = (set: RuleSet): ListedKind | undefined => byRules().get(rulesKey(set))

const isNamed = (puzzle: Puzzle): puzzle is NamedPuzzle => Object.hasOwn(GENRES, puzzle.kind)

/** The same puzzle with its rules written out, under its kind's name. */
export function withRulesListed(puzzle: Puzzle): CustomPuzzle | undefined {
  if (puzzle.kind === 'queens') return queensAsCustom(puzzle)
  if (isNamed(puzzle)) return { ...puzzle, kind: 'custom', ...rulesOfGenre(puzzle.kind) }
  return puzzle.kind === 'custom' ? puzzle : undefined
}
