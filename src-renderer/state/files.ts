import type { ImageFormat, TextFormat } from '@shared/format-names'
import type { Choice, Events } from '@shared/ipc'
import { KIND_NAMES, type KindName, type Puzzle } from '@shared/kinds'
import { UNTITLED_PACK } from '@shared/pack'
import { blankPuzzle, titleOf } from '@shared/puzzle'
import { plural } from '@shared/words'
import { request, runJob, tracked } from '../bridge'
import { screenshots } from '../screenshot/queue.svelte'
import { browser } from '../pack/browser.svelte'
import { doc } from './document.svelte'
import { Lifecycle } from './lifecycle.svelte'
import { live } from './live.svelte'
import { notices } from './notices.svelte'
import { view } from './view.svelte'

export const lifecycle = new Lifecycle(doc, request, (text) => notices.warn(text))

export async function startStudio(): Promise<void> {
  const { preferences, errors, opened, unsaved, toAdd } = await request('start')
  view.preferences = preferences
  notices.error = errors.join('\n') || null
  lifecycle.start(opened, unsaved)
  if (opened.isUnsaved) notices.tell('The window had to be reloaded. Your work is restored.')
  if (toAdd) void notices.guard(() => accept(toAdd))
}

export const newPack = (): Promise<void> =>
  lifecycle.replace(async () => ({
    pack: { title: UNTITLED_PACK, puzzles: [blankPuzzle(KIND_NAMES[0])] },
    file: null,
  }))

export const openStarterPack = (kind: KindName): Promise<void> =>
  lifecycle.replace(() => request('openStarterPack', kind))

export async function revert({ file, version }: Events['revertRequested']): Promise<void> {
  if (file !== lifecycle.file?.token) return
  await lifecycle.editLater(async () => {
    const pack = await request('readVersion', version)
    if (!pack) return
    doc.revertTo(pack)
    notices.tell('Reverted. Save keeps this version, and Undo takes it back.')
  })
}

export function addPuzzles(puzzles: Puzzle[] | null, at?: number): void {
  if (!puzzles) return
  browser.insert(puzzles, at)
  notices.tell(
    puzzles.length > 0 ? `Added ${plural(puzzles.length, 'puzzle')}` : 'No puzzles were found',
  )
}

async function addFiles({ token }: Choice): Promise<void> {
  const found = await request('addFiles', token)
  if (!found) return
  if (found.puzzles.length > 0 || found.screenshots.length === 0)
    addPuzzles(found.puzzles, doc.count)
  screenshots.add(found.screenshots)
}

/** Opens a file that the user chose, or adds what was chosen to the pack. */
export async function accept(choice: Choice | null): Promise<void> {
  if (choice?.adds) await lifecycle.editLater(() => addFiles(choice))
  else if (choice) await lifecycle.replace(() => request('openFile', choice.token))
}

export function announceExport(fileName: string | null): void {
  if (fileName) notices.tell(`Exported ${fileName}`)
}

export async function exportPack(format: TextFormat): Promise<void> {
  announceExport(await tracked((id) => request('exportPack', { id, pack: doc.pack, format })))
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
