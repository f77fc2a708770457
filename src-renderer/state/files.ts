import type { ImageFormat, TextFormat } from '@shared/format-names'
import type { Offer } from '@shared/ipc'
import { KIND_NAMES, type KindName, type Puzzle } from '@shared/kinds'
import { blankPuzzle, titleOf } from '@shared/puzzle'
import { plural } from '@shared/words'
import { request, runJob, tracked } from '../bridge'
import { screenshots } from '../screenshot/queue.svelte'
import { autosave } from './autosave.svelte'
import { browser } from '../pack/browser.svelte'
import { doc } from './document.svelte'
import { live } from './live.svelte'
import { notices } from './notices.svelte'
import { view } from './view.svelte'

export async function startStudio(): Promise<void> {
  const { preferences, error, opened, unsaved, offer } = await request('start')
  view.preferences = preferences
  notices.error = error ?? null
  autosave.found = unsaved
  doc.load(opened)
  if (opened.isUnsaved) notices.tell('The window had to be reloaded. Your work is restored.')
  if (offer) void notices.guard(() => accept(offer))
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

export async function openStarterPack(kind: KindName): Promise<void> {
  if (await mayLeavePack()) doc.load(await request('openStarterPack', kind))
}

export function addPuzzles(puzzles: Puzzle[] | null, at?: number): void {
  if (!puzzles) return
  browser.insert(puzzles, at)
  notices.tell(
    puzzles.length > 0 ? `Added ${plural(puzzles.length, 'puzzle')}` : 'No puzzles were found',
  )
}

async function addFiles({ token }: Offer): Promise<void> {
  const found = await request('addFiles', token)
  if (!found) return
  if (found.puzzles.length > 0 || found.screenshots.length === 0)
    addPuzzles(found.puzzles, doc.count)
  screenshots.add(found.screenshots)
}

/** Opens a file that the user chose, or adds what was chosen to the pack. */
export async function accept(offer: Offer | null): Promise<void> {
  if (offer?.adds) return addFiles(offer)
  const opened = offer && (await mayLeavePack()) && (await request('openFile', offer.token))
  if (opened) doc.load(opened)
}

export async function closeWindow(): Promise<void> {
  if (await mayLeavePack()) await request('closeWindow')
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
