import { cheapest } from '@shared/base/lists'
import { listed, plural } from '@shared/base/words'
import { withDesign } from '@shared/board/design'
import type { Puzzle } from '@shared/kinds'
import type { Advice, Suggestion } from '@shared/puzzles/advice'
import { regionsOf } from '@main/families/regions/painting'
import { stopReason } from '@main/solving/budget'
import { FIRST_FIND } from './limits'
import { keptClash, keptParts } from './obstacles'
import { Session } from './session'

/** Each takes a whole search. */
const MOST_FREED_ALONE = 3

type Search = (session: Session) => Suggestion[]

function searchedAs(puzzle: Puzzle, { random, budget }: Session, search: Search): Suggestion[] {
  let found: Suggestion[] = []
  // The search keeps what it has found when its work runs out.
  budget.attempt(
    { work: FIRST_FIND.optionWork },
    (share) => (found = search(new Session(puzzle, random, share))),
  )
  return found
}

function otherDesign(session: Session, search: Search): Advice['compromise'] {
  const { original, repairer, random, budget } = session
  const { design } = repairer
  if (!design) return undefined
  const nearest = design.fault?.(original, budget)?.nearest
  const [suggestion] = searchedAs(nearest ?? design.without, session, search)
  const instead = nearest && new Session(nearest, random, budget).repairer.design
  return (
    suggestion && {
      label: instead ? `With ${instead.name} instead` : `Without ${design.name}`,
      suggestion,
    }
  )
}

/** Frees one suspect shape at a time, or else them all, and takes the result that changes them least. */
function leastReshaping(session: Session, search: Search): Advice['compromise'] {
  const { original, kept } = session
  const parts = keptParts(session)
  const clashing = keptClash(session)?.parts.map(({ cells }) => cells[0])
  const suspects = parts.filter(({ cells }) => clashing?.includes(cells[0]) ?? true)
  const freeing = (regions: number[]) => {
    const rest = kept.filter((each) => !regions.includes(each))
    return searchedAs(withDesign(original, 'kept', rest), session, search)
  }
  const alone = suspects.slice(0, MOST_FREED_ALONE).flatMap(({ region }) => freeing([region]))
  const found = alone.length > 0 || kept.length === 1 ? alone : freeing(kept)
  const best = cheapest(found, ({ puzzle }) => session.reshaped(puzzle).length)
  if (!best) return undefined
  const cells = session.reshaped(best.puzzle)
  const regions = regionsOf(best.puzzle)
  const changed = parts.filter((part) =>
    cells.some((cell) => part.cells.includes(cell) || regions[cell] === part.region),
  )
  const label =
    cells.length > 0
      ? `Change ${listed(changed.map(({ text }) => text))} by ${plural(cells.length, 'cell')}`
      : 'With every shape kept after all'
  return { label, suggestion: { ...best, puzzle: { ...best.puzzle, kept: original.kept } } }
}

/** The nearest thing to a design for which nothing was found. */
export function compromiseFor(session: Session, search: Search): Pick<Advice, 'compromise'> {
  let compromise: Advice['compromise']
  stopReason(() => {
    compromise = otherDesign(session, search)
    if (!compromise && session.kept.length > 0) compromise = leastReshaping(session, search)
  })
  return compromise ? { compromise } : {}
}
