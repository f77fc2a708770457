import { KIND_NAMES } from '@shared/kinds'
import type { Choice, Events } from '@shared/protocol/ipc'
import { nextVolume } from '@shared/publish/editions'
import { UNTITLED_PACK } from '@shared/puzzles/pack'
import { blankPuzzle } from '@shared/puzzles/puzzle'
import { request } from '@renderer/bridge'
import { doc } from '@renderer/document/document.svelte'
import { notices } from '@renderer/document/notices.svelte'
import { lifecycle } from '@renderer/document/open-pack'
import { view } from '@renderer/document/view.svelte'
import { addPuzzles } from '@renderer/features/pack/browser.svelte'
import { pictures, screenshots } from '@renderer/features/screenshot/pictures.svelte'

export async function startStudio(): Promise<void> {
  const { preferences, errors, wasReloaded, opened, unsaved, toAdd } = await request('start')
  view.preferences = preferences
  notices.error = errors.join('\n') || null
  lifecycle.start(opened, unsaved)
  if (wasReloaded) notices.tell('The window had to be reloaded. Your work is restored.')
  if (opened.warning) notices.warn(opened.warning)
  if (toAdd) void notices.guard(() => accept(toAdd))
}

export const newPack = (): Promise<void> =>
  lifecycle.replace(async () => ({
    pack: { title: UNTITLED_PACK, puzzles: [blankPuzzle(KIND_NAMES[0])] },
    file: null,
  }))

/** It must not repeat this volume, which therefore needs a file. */
export async function startNextVolume(): Promise<void> {
  if (!lifecycle.file || lifecycle.isDirty) await lifecycle.save()
  const { file, isDirty } = lifecycle
  if (!file || isDirty) return
  await lifecycle.replace(async () => ({
    pack: { ...nextVolume(doc.details, await request('nameAsEarlier', file.token)), puzzles: [] },
    file: null,
    isUnsaved: true,
  }))
  if (!lifecycle.file)
    notices.tell(`This volume has the designs of ${file.name}, and will repeat none of its puzzles`)
}

export const openStarterPack = (name: string): Promise<void> =>
  lifecycle.replace(() => request('openStarterPack', name))

export async function revert({ file, version }: Events['revertRequested']): Promise<void> {
  if (file !== lifecycle.file?.token) return
  await lifecycle.editLater(async () => {
    const pack = await request('readVersion', { file, version })
    if (!pack) return
    doc.revertTo(pack)
    notices.tell('Reverted. Save keeps this version, and Undo takes it back.')
  })
}

async function addFiles({ token }: Choice): Promise<void> {
  const found = await request('addFiles', token)
  if (!found) return
  if (found.drawing) return pictures.show(found.drawing)
  if (found.puzzles.length > 0 || found.screenshots.length === 0)
    addPuzzles(found.puzzles, doc.count)
  screenshots.add(found.screenshots)
}

/** Opens a file that the user chose, or adds what was chosen to the pack. */
export async function accept(choice: Choice | null): Promise<void> {
  if (choice?.adds) await lifecycle.editLater(() => addFiles(choice))
  else if (choice) await lifecycle.replace(() => request('openFile', choice.token))
}
