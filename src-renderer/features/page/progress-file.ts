import * as v from 'valibot'
import { MAX_FILE_BYTES } from '@shared/puzzles/pack'
import type { Playable } from '@shared/puzzles/playable'
import { progressSchema, remember, storedFor, type Progress } from './progress'

const FORMAT = 'regent-progress'

const fileSchema = v.object({
  format: v.literal(FORMAT),
  version: v.literal(1),
  puzzles: v.array(v.object({ id: v.string(), ...progressSchema.entries })),
})

export function progressFile(playables: Playable[]): string {
  const puzzles = playables.flatMap((playable) => {
    const stored = storedFor(playable)
    return stored ? { id: playable.id, ...stored } : []
  })
  return JSON.stringify({ format: FORMAT, version: 1, puzzles })
}

const reachOf = (progress?: Progress) =>
  progress?.result ? Infinity : (progress?.attempt.seconds ?? -1)

/** Takes whatever the file has got further with, and says for how many puzzles. */
export async function loadProgress(file: Blob, playables: Playable[]): Promise<number> {
  const read = file.size <= MAX_FILE_BYTES && (await new Response(file).json().catch(() => null))
  if (!v.is(fileSchema, read))
    throw new Error('it is not a file of progress that this page can read')
  const byId = new Map(playables.map((playable) => [playable.id, playable]))
  const known = read.puzzles.flatMap(({ id, ...progress }) => {
    const playable = byId.get(id)
    return playable ? { playable, progress } : []
  })
  if (known.length === 0 && read.puzzles.length > 0) throw new Error('it is for other puzzles')
  const further = known.filter(
    ({ playable, progress }) => reachOf(progress) > reachOf(storedFor(playable)),
  )
  if (!further.map(({ playable, progress }) => remember(playable, progress)).every(Boolean))
    throw new Error('this browser does not let the page keep it')
  return further.length
}
