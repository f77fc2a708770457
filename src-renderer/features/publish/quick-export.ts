import type { ImageFormat, TextFormat } from '@shared/puzzles/format-names'
import { live } from '@renderer/analysis/live.svelte'
import { request, tracked } from '@renderer/bridge'
import { doc } from '@renderer/document/document.svelte'
import { announceExport } from '@renderer/document/notices.svelte'

export async function exportPack(format: TextFormat): Promise<void> {
  announceExport(await tracked((id) => request('exportPack', { id, pack: doc.pack, format })))
}

export async function exportBoard(format: ImageFormat): Promise<void> {
  if (!doc.puzzle) return
  const solution = live.shownSolution
  announceExport(await request('exportBoard', { puzzle: doc.puzzle, solution, format }))
}
