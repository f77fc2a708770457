import { untrack } from 'svelte'
import { SvelteMap } from 'svelte/reactivity'
import { boardKey } from '@shared/puzzle'
import type { Verdict } from '@shared/verdict'
import { runJob } from '../bridge'
import { doc, type Entry } from './document.svelte'
import { live } from './live.svelte'

const BATCH_SIZE = 25
const OPTIONS = { engine: 'auto', limit: 2, keep: 0, timeoutMs: 2000 } as const

/** Works out the verdict of every puzzle in the pack, behind the live one. */
class Survey {
  private readonly known = new SvelteMap<number, { key: string; verdict: Verdict }>()
  private running = false

  verdictOf({ id, puzzle }: Entry): Verdict | undefined {
    const known = this.known.get(id)
    return known && known.key === boardKey(puzzle) ? known.verdict : undefined
  }

  /** Call once, from a component. */
  follow(): void {
    $effect(() => {
      const { entry } = doc
      if (entry && live.judgement) untrack(() => this.note(entry, live.judgement?.verdict))
    })
    const roster = $derived(`${doc.entries.length} ${doc.entry?.id}`)
    $effect(() => {
      if (roster) void untrack(() => this.catchUp())
    })
  }

  private note({ id, puzzle }: Entry, verdict: Verdict = 'unknown'): void {
    this.known.set(id, { key: boardKey(puzzle), verdict })
  }

  private nextBatch(): Entry[] {
    const batch: Entry[] = []
    for (const entry of doc.entries) {
      if (entry !== doc.entry && !this.verdictOf(entry) && batch.push(entry) === BATCH_SIZE) break
    }
    return batch
  }

  private async catchUp(): Promise<void> {
    if (this.running) return
    this.running = true
    for (let batch = this.nextBatch(); batch.length > 0; batch = this.nextBatch()) {
      const puzzles = batch.map(({ puzzle }) => puzzle)
      const judgements = await runJob('checkMany', { puzzles, options: OPTIONS }).catch(() => [])
      batch.forEach((entry, i) => {
        if (!this.verdictOf(entry)) this.note(entry, judgements[i]?.verdict)
      })
    }
    this.running = false
  }
}

export const survey = new Survey()
