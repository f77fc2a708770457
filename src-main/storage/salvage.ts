import * as v from 'valibot'
import { describeIssue } from '@shared/board/fields'
import type { Puzzle } from '@shared/kinds'
import type { Pack, UncheckedPack } from '@shared/puzzles/pack'
import { gridOf, puzzleSchema, resized } from '@shared/puzzles/puzzle'

/** The key under which a pack keeps its invalid puzzles, as they were. */
const ASIDE = 'setAside'

const titled = v.object({ title: v.pipe(v.string(), v.nonEmpty()) })

const checked = (puzzle: unknown) => v.safeParse(puzzleSchema, puzzle, { abortEarly: true })

/** A board that is laid out afresh loses whatever does not fit it. */
function cutToFit(puzzle: Puzzle): Puzzle[] {
  const { success, output } = checked(resized(puzzle, gridOf(puzzle)))
  return success ? [output] : []
}

/** A pack that opens whole, so that an invalid puzzle costs neither the others nor itself. */
export function salvaged(pack: UncheckedPack): { pack: Pack; warnings: string[] } {
  const aside: unknown[] = []
  const warnings: string[] = []
  const puzzles = pack.puzzles.flatMap((puzzle, index) => {
    const { issues, output } = checked(puzzle)
    if (!issues) return [output]
    // This issue is raised only when each key is sound, and they disagree.
    const mended = issues[0].type === 'raw_check' ? cutToFit(output as Puzzle) : []
    const name = `Puzzle ${index + 1}${v.is(titled, puzzle) ? ` (${puzzle.title})` : ''}`
    const outcome = mended.length > 0 ? 'What does not fit is left out' : 'It is left out'
    aside.push(puzzle)
    warnings.push(
      `${name}: ${describeIssue(issues[0])}. ${outcome}, and the pack’s file keeps the puzzle as it was under "${ASIDE}".`,
    )
    return mended
  })
  const kept = aside.length > 0 && { [ASIDE]: [pack[ASIDE] ?? [], aside].flat() }
  return { pack: { ...pack, ...kept, puzzles }, warnings }
}
