import type { KindName } from '@shared/kinds'
import { DEFAULT_PREFERENCES, isAdvanced, type Preferences } from '@shared/protocol/preferences'
import { request } from '@renderer/bridge'

export type DialogName =
  | 'commands'
  | 'shortcuts'
  | 'program'
  | 'lab'
  | 'generate'
  | 'export'
  | 'print'
  | 'overview'
  | 'earlier'
  | 'screenshot'
  | 'picture'
  | 'techniques'
  | 'addRule'
  | 'samples'
  | 'keepGenre'

export const TABS = {
  check: 'Check',
  logic: 'Logic',
  play: 'Play',
  rules: 'Rules',
  details: 'Details',
}

/** How the work is being looked at. None of this is saved in a pack, and none of it is undone. */
class View {
  preferences = $state.raw(DEFAULT_PREFERENCES)
  dialog = $state<DialogName | null>(null)
  /** Shows the whole pack, in place of one board. */
  sheet = $state<'table' | 'calendar'>()
  toolIds = $state<Partial<Record<KindName, string>>>({})
  tab = $state<keyof typeof TABS>('check')
  cursor = $state(0)
  showSolution = $state(false)
  /** The cells of whatever the pointer or the focus is on in a panel. */
  spotlight = $state.raw<readonly number[]>([])

  readonly isAdvanced = $derived(isAdvanced(this.preferences))
  /** An engine that is out of sight is not used. */
  readonly engine = $derived(this.isAdvanced ? this.preferences.engine : 'auto')
  readonly boardStyle = $derived({ regionMarks: this.preferences.regionMarks, monochrome: false })
  /** Whether regions show their letters, by which steps then name them. */
  readonly hasLetters = $derived(this.preferences.regionMarks === 'letters')

  prefer(changes: Partial<Preferences>): void {
    this.preferences = { ...this.preferences, ...changes }
    void request('setPreferences', this.preferences)
  }
}

export const view = new View()
