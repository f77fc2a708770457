import { renumbered } from '@shared/board/regions'
import type { Values } from '@shared/board/values'
import type { Example } from '@shared/families/kind'
import type { Genre, RuleSet, WorkedExample } from '@shared/genres/genre'
import { ruleType, type Rule } from '@shared/rules'
import { isPiece } from '@shared/rules/words'
import { SLOT_KEYS, withClues } from './clues'
import { solutionOf, type RegionPuzzle } from './puzzle'

const valuesIn = (text: string) => [...text.replaceAll(' ', '')].map(Number)

/** `head` has the keys that say which rules it has. With no regions, it is unpainted. */
function boardOfText(head: object, text: Partial<WorkedExample>, filling: string): RegionPuzzle {
  const rows = filling.split(' ')
  const regions = text.regions
    ? renumbered([...text.regions.replaceAll(' ', '')])
    : valuesIn(filling).map(() => null)
  const bare = { ...head, width: rows[0].length, height: rows.length, regions } as RegionPuzzle
  const clues = SLOT_KEYS.flatMap((key) =>
    Object.entries(text[key] ?? {}).map(([at, value]) => ({ key, at: Number(at), value })),
  )
  return withClues(bare, clues)
}

/** A genre's worked example as a puzzle. */
export function exampleOf(head: object, { example }: Genre): Example<RegionPuzzle> {
  const puzzle = boardOfText(head, example, example.answer)
  return { puzzle, solution: solutionOf(puzzle, valuesIn(example.answer)), text: example.text }
}

export interface Illustrated {
  /** It has the one rule, and may be too small for a pack. */
  puzzle: RegionPuzzle
  right: Values
  wrong: Values
}

export function illustrated({ fill, mark }: RuleSet, rule: Rule): Illustrated | undefined {
  const drawn = ruleType(fill, rule).illustration(rule)
  // A count or a size in each cell would hide which of them are shaded.
  const head = { kind: 'custom', fill, rules: [rule], mark: isPiece(mark) ? mark : undefined }
  return (
    drawn && {
      puzzle: boardOfText(head, drawn, drawn.right),
      right: valuesIn(drawn.right),
      wrong: valuesIn(drawn.wrong),
    }
  )
}
