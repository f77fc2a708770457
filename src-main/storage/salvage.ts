import * as v from 'valibot'
import { describeIssue } from '@shared/board/fields'
import type { Puzzle } from '@shared/kinds'
import type { Pack, UncheckedPack } from '@shared/puzzles/pack'
import { gridOf, puzzleSchema, resized } from '@shared/puzzles/puzzle'

/** The key under which a pack keeps its invalid puzzles, as they were. */
const ASIDE = 'setAside'

const FAULTS_SHOWN = 3

const titled = v.object({ title: v.pipe(v.string(), v.nonEmpty()) })

const checked = (puzzle: unknown) => v.safeParse(puzzleSchema, puzzle, { abortEarly: true })

/** A board that is laid out afresh loses whatever does not fit it. */
function cutToFit(puzzle: Puzzle): Puzzle[] {
  const { success, output } = checked(resized(puzzle, gridOf(puzzle)))
  return success ? [output] : []
}

/** A pack that opens whole, so that an invalid puzzle costs neither the others nor itself. */
export function salvaged(pack: UncheckedPack): { pack: Pack; warning?: string } {
  const aside: unknown[] = []
  const faults: string[] = []
  const puzzles = pack.puzzles.flatMap((puzzle, index) => {
    const { issues, output } = checked(puzzle)
    if (!issues) return [output]
    // This issue is raised only when each key is sound, and they disagree.
    const mended = issues[0].type === 'raw_check' ? cutToFit(output as Puzzle) : []
    const name = `Puzzle ${index + 1}${v.is(titled, puzzle) ? ` (${puzzle.title})` : ''}`
    const outcome = mended.length > 0 ? 'What does not fit is left out' : 'It is left out'
    aside.push(puzzle)
    faults.push(`${name}: ${describeIssue(issues[0])}. ${outcome}.`)
    return mended
  })
  if (aside.length === 0) return { pack: { ...pack, puzzles } }
  const more = faults.length > FAULTS_SHOWN ? [`And ${faults.length - FAULTS_SHOWN} more.`] : []
  const kept = `The pack’s file keeps each original, under "${ASIDE}".`
  return {
    pack: { ...pack, [ASIDE]: [pack[ASIDE] ?? [], aside].flat(), puzzles },
    warning: [...faults.slice(0, FAULTS_SHOWN), ...more, kept].join('\n'),
  }
}
