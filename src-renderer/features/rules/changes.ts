import { cluesOn } from '@shared/regions/clues'
import type { NamedRules, RuleSet } from '@shared/genres/genre'
import type { CustomPuzzle } from '@shared/regions/puzzle'
import { asCustom, genreFor, isBuiltIn, obstacleTo, withGenre } from '@shared/puzzles/rule-changes'
import { doc } from '@renderer/document/document.svelte'
import { knownGenres } from '@renderer/document/genres'
import { notices } from '@renderer/document/notices.svelte'

/** How much there is beside the regions. */
const extrasIn = (puzzle: CustomPuzzle) =>
  cluesOn(puzzle).length + (puzzle.constraints?.length ?? 0) + (puzzle.pinned?.length ?? 0)

/** For each puzzle whose rules were changed, the setter's genre that it was last of. */
export const formerGenres = new Map<number | undefined, NamedRules>()

/** Gives the puzzle on the board these rules, as one undo step, or says why it cannot have them. */
export function changeRules(puzzle: CustomPuzzle, set: RuleSet): boolean {
  const obstacle = obstacleTo(puzzle, set)
  if (obstacle) {
    notices.tell(obstacle)
    return false
  }
  const changed = withGenre(puzzle, genreFor(set, knownGenres()))
  doc.edit(changed)
  if (puzzle.name && !isBuiltIn(puzzle) && changed.name !== puzzle.name) {
    formerGenres.set(doc.entry?.id, puzzle)
    notices.tell(`This is no longer ${puzzle.name}. Keep genre has its name and words ready.`)
  }
  if (extrasIn(asCustom(changed) ?? puzzle) < extrasIn(puzzle))
    notices.tell(
      `${set.fill === puzzle.fill ? 'The clues that no rule reads now are' : 'Any clues, givens and answer are'} gone. Undo brings them back.`,
    )
  return true
}
