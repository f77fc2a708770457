import type { SavedGame } from '../play/game.svelte'

export interface Progress extends SavedGame {
  state: 'new' | 'started' | 'solved'
}

const keyOf = (id: string) => `regent:${id}`

/** A browser may refuse storage, and then progress lasts as long as the page. */
const remembered = new Map<string, Progress>()

export function progressOf(id: string): Progress | undefined {
  try {
    return remembered.get(id) ?? (JSON.parse(localStorage[keyOf(id)]) as Progress)
  } catch {
    return undefined
  }
}

/** Returns whether the progress will outlast the page. */
export function remember(id: string, progress: Progress): boolean {
  remembered.set(id, progress)
  try {
    localStorage.setItem(keyOf(id), JSON.stringify(progress))
    return true
  } catch {
    return false
  }
}
