import { plural } from '@shared/base/words'
import type { Puzzle } from '@shared/kinds'
import { notices } from '@renderer/document/notices.svelte'
import { browser } from './browser.svelte'

export function addPuzzles(puzzles: Puzzle[] | null, at?: number): void {
  if (!puzzles) return
  browser.insert(puzzles, at)
  notices.tell(
    puzzles.length > 0 ? `Added ${plural(puzzles.length, 'puzzle')}` : 'No puzzles were found',
  )
}
