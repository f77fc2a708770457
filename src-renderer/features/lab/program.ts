import type { Puzzle } from '@shared/kinds'
import { titleOf } from '@shared/puzzles/puzzle'
import { request, runJob } from '@renderer/bridge'
import { doc } from '@renderer/document/document.svelte'
import { announceExport } from '@renderer/document/notices.svelte'

export const programOf = (puzzle: Puzzle): Promise<string> => runJob('aspProgram', { puzzle })

/** Says whether a file was written. */
export async function exportProgram(): Promise<boolean> {
  const { puzzle } = doc
  if (!puzzle) return false
  const program = await programOf(puzzle)
  const fileName = await request('exportProgram', { title: titleOf(puzzle), program })
  announceExport(fileName)
  return fileName !== null
}
