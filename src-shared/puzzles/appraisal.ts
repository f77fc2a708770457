import type { Solution } from '@shared/board/values'
import type { Example } from '@shared/families/kind'
import type { Puzzle } from '@shared/kinds'
import type { KeyStep, Lesson } from './key-steps'
import type { Grade } from './logic'

/** What a pack needs to know of each of its puzzles. */
export interface Appraisal extends Pick<
  Grade,
  'verdict' | 'checked' | 'difficulty' | 'score' | 'logical'
> {
  /** Equal for puzzles that are the same up to rotation, reflection and relabelling. */
  key: string
  /** For each way to turn it, as an earlier pack may have it. */
  keys: string[]
  /** Those that its solve path uses. */
  techniques: string[]
  /** The first one found or, where house rules leave it unproved, the setter's. */
  solution?: Solution
  /** For a book's hints. Present if they were asked for. */
  keySteps?: KeyStep[]
  /** For a book's strategy chapter, and present when `keySteps` are. */
  lessons?: Lesson[]
  /** For a publication, if its rules have no worked example of their own. */
  example?: Example<Puzzle>
}

/** For each puzzle that repeats an earlier one, that one's index. */
export function duplicatesIn(keys: readonly (string | undefined)[]): Map<number, number> {
  const firstWith = new Map<string, number>()
  const duplicates = new Map<number, number>()
  keys.forEach((key, index) => {
    if (key === undefined) return
    const first = firstWith.get(key)
    if (first === undefined) firstWith.set(key, index)
    else duplicates.set(index, first)
  })
  return duplicates
}
