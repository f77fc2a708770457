import * as v from 'valibot'
import { cheapest, distinct } from '@shared/base/lists'
import { numbers, wholeNumber } from '@shared/board/fields'
import { LAYERS, markAt, sameMarks, withMark } from '@shared/input/play'
import type { Playable } from '@shared/puzzles/playable'
import { gridOf, isWon } from '@shared/puzzles/puzzle'
import { NEW_ATTEMPT, type Attempt } from '../play/attempt'
import type { SavedGame } from '../play/game.svelte'
import { load, store } from './storage'

export interface Progress extends SavedGame {
  /** The first solve, which stands even if the puzzle is played again. */
  result?: Attempt
}

const count = wholeNumber(0)
const marks = v.object({ values: numbers, notes: numbers, corners: v.optional(numbers) })
const attempt = v.object({
  seconds: v.nullable(count),
  hints: count,
  checks: count,
  revealed: numbers,
})

const version2 = v.object({ marks, attempt, result: v.optional(attempt) })

/** Its clock ran from the moment that a puzzle was opened, so a `new` one is no progress. */
const version1 = v.pipe(
  v.object({ marks, seconds: count, state: v.picklist(['started', 'solved']) }),
  v.transform(({ marks, seconds, state }): Progress => {
    const attempt = { ...NEW_ATTEMPT, seconds }
    return { marks, attempt, ...(state === 'solved' && { result: attempt }) }
  }),
)

const keyOf = ({ id }: Playable) => `regent:2:${id}`

/** What version 1 stored is only read, so a page of that version still finds it. */
export function progressOf(playable: Playable): Progress | undefined {
  const { width, height } = gridOf(playable.puzzle)
  function read(schema: v.GenericSchema<unknown, Progress>, key: string): Progress[] {
    const { success, output } = v.safeParse(schema, load(key))
    const fits = (layer?: number[]) => !layer || layer.length === width * height
    return success && LAYERS.every((layer) => fits(output.marks[layer])) ? [output] : []
  }
  const furthest = () =>
    cheapest(
      playable.formerIds.flatMap((id) => read(version1, `regent:${id}`)),
      ({ result, attempt }) => (result ? -Infinity : -(attempt.seconds ?? 0)),
    )
  return read(version2, keyOf(playable))[0] ?? furthest()
}

/** Returns whether the progress will outlast the page. */
export const remember = (playable: Playable, progress: Progress): boolean =>
  store(keyOf(playable), progress)

const sameAttempt = (a?: Attempt, b?: Attempt) =>
  JSON.stringify(a && [a.seconds, a.hints, a.checks, a.revealed]) ===
  JSON.stringify(b && [b.seconds, b.hints, b.checks, b.revealed])

export const sameProgress = (a: Progress, b: Progress): boolean =>
  sameMarks(a.marks, b.marks) &&
  sameAttempt(a.attempt, b.attempt) &&
  sameAttempt(a.result, b.result)

/** Joins what two tabs have done since `base`. A solve stands; otherwise every move is kept. */
export function merged(
  { puzzle, solution }: Playable,
  base: Progress,
  ours: Progress,
  theirs: Progress,
): Progress {
  if (sameProgress(theirs, base)) return ours
  if (sameProgress(ours, base) || isWon(puzzle, theirs.marks.values, solution)) return theirs
  const result = theirs.result ?? ours.result
  if (isWon(puzzle, ours.marks.values, solution)) return { ...ours, result }
  let { marks } = theirs
  for (const layer of LAYERS) {
    for (const [cell] of marks.values.entries()) {
      const mark = markAt(ours.marks, layer, cell)
      if (mark !== markAt(base.marks, layer, cell)) marks = withMark(marks, layer, cell, mark)
    }
  }
  const most = (key: 'seconds' | 'hints' | 'checks') =>
    Math.max(ours.attempt[key] ?? 0, theirs.attempt[key] ?? 0)
  const revealed = distinct([...theirs.attempt.revealed, ...ours.attempt.revealed])
  const attempt = {
    seconds: most('seconds'),
    hints: most('hints'),
    checks: most('checks'),
    revealed,
  }
  return { marks, attempt, result }
}
