import type { ImageFormat, TextFormat } from '@shared/format-names'
import type { FileToken } from '@shared/ipc'
import { KIND_NAMES, type Puzzle } from '@shared/kinds'
import { blankPuzzle, titleOf } from '@shared/puzzle'
import { request, runJob } from '../bridge'
import { doc } from './document.svelte'
import { live } from './live.svelte'
import { notices } from './notices.svelte'
import { view } from './view.svelte'

export async function startStudio(): Promise<void> {
  const { preferences, error, ...opened } = await request('start')
  view.preferences = preferences
  notices.error = error ?? null
  doc.load(opened)
}

export const save = (askWhere = false): Promise<boolean> =>
  doc.saveWith((pack) => request('savePack', { pack, askWhere }))

async function mayLeavePack(): Promise<boolean> {
  if (!doc.dirty) return true
  const answer = await request('askToSave')
  return answer === 'save' ? save() : answer === 'discard'
}

export async function newPack(): Promise<void> {
  if (!(await mayLeavePack())) return
  await request('newPack')
  const pack = { title: 'Untitled pack', puzzles: [blankPuzzle(KIND_NAMES[0])] }
  doc.load({ pack, fileName: null })
}

export async function openFile(token: FileToken | null): Promise<void> {
  if (token !== null && (await mayLeavePack())) doc.load(await request('openFile', token))
}

export async function closeWindow(): Promise<void> {
  if (await mayLeavePack()) await request('closeWindow')
}

export function announceExport(fileName: string | null): void {
  if (fileName) notices.tell(`Exported ${fileName}`)
}

export async function exportPack(format: TextFormat): Promise<void> {
  announceExport(await request('exportPack', { pack: doc.pack, format }))
}

export async function exportBoard(format: ImageFormat): Promise<void> {
  if (!doc.puzzle) return
  const solution = live.shownSolution
  announceExport(await request('exportBoard', { puzzle: doc.puzzle, solution, format }))
}

export const programOf = (puzzle: Puzzle): Promise<string> => runJob('aspProgram', puzzle)

/** Says whether a file was written. */
export async function exportProgram(): Promise<boolean> {
  const { puzzle } = doc
  if (!puzzle) return false
  const program = await programOf(puzzle)
  const fileName = await request('exportProgram', { title: titleOf(puzzle), program })
  announceExport(fileName)
  return fileName !== null
}
