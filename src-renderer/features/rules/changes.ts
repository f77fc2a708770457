import { cluesOn } from '@shared/regions/clues'
import type { RuleSet } from '@shared/genres/genre'
import type { CustomPuzzle } from '@shared/regions/puzzle'
import { asCustom, genreFor, obstacleTo, withGenre } from '@shared/puzzles/rule-changes'
import { doc } from '@renderer/document/document.svelte'
import { knownGenres } from '@renderer/document/genres'
import { notices } from '@renderer/document/notices.svelte'

const cluesIn = (puzzle?: CustomPuzzle) =>
  puzzle ? cluesOn(puzzle).length + (puzzle.constraints?.length ?? 0) : 0

/** Gives the puzzle on the board these rules, as one undo step, or says why it cannot have them. */
export function changeRules(puzzle: CustomPuzzle, set: RuleSet): boolean {
  const obstacle = obstacleTo(puzzle, set)
  if (obstacle) notices.tell(obstacle)
  else doc.edit(withGenre(puzzle, genreFor(set, knownGenres())))
  if (cluesIn(asCustom(doc.selected)) < cluesIn(puzzle))
    notices.tell('The clues that no rule reads now are gone. Undo brings them back.')
  return !obstacle
}
