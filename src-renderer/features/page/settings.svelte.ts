import * as v from 'valibot'
import { assists } from '../play/assists.svelte'
import { load, store } from './storage'

const KEY = 'regent:settings'

export const settings = $state({ letters: false })

/** Call once, from a component. The settings hold for every page of one site. */
export function keepSettings(): void {
  const stored = v.parse(v.fallback(v.record(v.string(), v.boolean()), {}), load(KEY))
  for (const group of [settings, assists] as Record<string, boolean>[])
    for (const name of Object.keys(group)) group[name] = stored[name] ?? group[name]
  let last = JSON.stringify({ ...settings, ...assists })
  $effect(() => {
    const now = { ...settings, ...assists }
    if (JSON.stringify(now) !== last) store(KEY, now)
    last = JSON.stringify(now)
  })
}
