import * as v from 'valibot'
import { cheapest, distinct } from '@shared/base/lists'
import { numbers, wholeNumber } from '@shared/board/fields'
import { LAYERS, markAt, PENCILS, sameMarks, withMark, type Marks } from '@shared/input/play'
import { rulesOf } from '@shared/kinds'
import { allMistakes } from '@shared/puzzles/mistakes'
import type { Playable } from '@shared/puzzles/playable'
import { gridOf, isWon } from '@shared/puzzles/puzzle'
import { NEW_ATTEMPT, type Attempt } from '../play/attempt'
import type { SavedGame } from '../play/game.svelte'
import { load, store } from './storage'

export interface Progress extends SavedGame {
  /** The first solve, which stands even if the puzzle is played again or corrected. */
  result?: Attempt
  /** The day of the first move, for a streak. */
  begunOn?: string
  /** The board that the marks were made on. */
  board?: string
  /** Whether marks were dropped, since the puzzle has been corrected. It is never stored. */
  wasCleared?: boolean
}

const count = wholeNumber(0)
const marks = v.object({
  values: numbers,
  notes: numbers,
  corners: v.optional(numbers),
  tidied: v.optional(v.array(v.tuple([v.picklist(PENCILS), count, count]))),
})
const attempt = v.object({
  seconds: v.nullable(count),
  hints: count,
  checks: count,
  revealed: numbers,
})

export const progressSchema = v.object({
  marks,
  attempt,
  result: v.optional(attempt),
  isPaused: v.optional(v.boolean()),
  before: v.optional(v.object({ marks, attempt })),
  begunOn: v.optional(v.string()),
  board: v.optional(v.string()),
})

/** Its clock ran from the moment that a puzzle was opened, so a `new` one is no progress. */
const version1 = v.pipe(
  v.object({ marks, seconds: count, state: v.picklist(['started', 'solved']) }),
  v.transform(({ marks, seconds, state }): Progress => {
    const attempt = { ...NEW_ATTEMPT, seconds }
    return { marks, attempt, ...(state === 'solved' && { result: attempt }) }
  }),
)

const keyOf = (id: string) => `regent:2:${id}`

function read(schema: v.GenericSchema<unknown, Progress>, key: string, board: string): Progress[] {
  const { success, output } = v.safeParse(schema, load(key))
  return success ? [{ board, ...output }] : []
}

/**
 * Whatever board it was made on. Progress that names none is from a page on which the id was the
 * board. What version 1 stored is only read, so a page of that version still finds it.
 */
export function storedFor({ id, board, formerIds }: Playable): Progress | undefined {
  const furthest = () =>
    cheapest(
      formerIds.flatMap((former) => read(version1, `regent:${former}`, board)),
      ({ result, attempt }) => (result ? -Infinity : -(attempt.seconds ?? 0)),
    )
  const unnamed = () =>
    read(progressSchema, keyOf(board), board).find((found) => found.board === board)
  return read(progressSchema, keyOf(id), id)[0] ?? unnamed() ?? furthest()
}

function hasRoomFor({ puzzle }: Playable, marks: Marks): boolean {
  const cells = gridOf(puzzle).width * gridOf(puzzle).height
  return (
    LAYERS.every((layer) => (marks[layer]?.length ?? cells) === cells) &&
    (marks.tidied ?? []).every(([, cell]) => cell < cells)
  )
}

/** Marks from before a correction, with the new givens, if they still lead to the answer. */
function carriedOver(playable: Playable, old: Marks): Marks | undefined {
  const { puzzle, solution } = playable
  const { play, values } = rulesOf(puzzle)
  if (!hasRoomFor(playable, old)) return undefined
  if (isWon(puzzle, old.values, solution)) return old
  if (!solution || play.startsFull) return undefined
  const start = play.start(puzzle)
  const marks = { ...old, values: old.values.map((value, cell) => start.values[cell] || value) }
  return allMistakes(puzzle, marks, values(puzzle, solution)) ? undefined : marks
}

export function progressOf(playable: Playable): Progress | undefined {
  const stored = storedFor(playable)
  if (!stored) return undefined
  const { board, puzzle } = playable
  const { before, result, begunOn } = stored
  if (stored.board === board)
    return [stored, before ?? stored].every(({ marks }) => hasRoomFor(playable, marks))
      ? stored
      : undefined
  const marks = carriedOver(playable, stored.marks)
  return marks
    ? { ...stored, marks, board, before: undefined }
    : {
        marks: rulesOf(puzzle).play.start(puzzle),
        attempt: NEW_ATTEMPT,
        result,
        begunOn,
        board,
        wasCleared: stored.attempt.seconds !== null,
      }
}

/** Returns whether the progress will outlast the page. */
export const remember = ({ id, board }: Playable, { wasCleared, ...progress }: Progress): boolean =>
  store(keyOf(id), { board, ...progress })

const sameAttempt = (a?: Attempt, b?: Attempt) =>
  JSON.stringify(a && [a.seconds, a.hints, a.checks, a.revealed]) ===
  JSON.stringify(b && [b.seconds, b.hints, b.checks, b.revealed])

export const sameProgress = (a: Progress, b: Progress): boolean =>
  sameMarks(a.marks, b.marks) &&
  sameAttempt(a.attempt, b.attempt) &&
  sameAttempt(a.result, b.result) &&
  a.isPaused === b.isPaused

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
  return { marks, attempt, result, begunOn: theirs.begunOn ?? ours.begunOn }
}
