import { untrack } from 'svelte'
import { earlierOf, finderOf, type EarlierPack } from '@shared/puzzles/earlier'
import { request } from '@renderer/bridge'
import { doc } from '@renderer/document/document.svelte'
import { notices } from '@renderer/document/notices.svelte'
import { appraisals } from './appraisals.svelte'

const NONE: string[] = []

/** The packs that the open one must not repeat. */
class Earlier {
  readonly paths = $derived(earlierOf(doc.details).length > 0 ? earlierOf(doc.details) : NONE)
  private last = $state.raw<{ paths: string[]; packs: EarlierPack[] }>()

  /** One for each path, once they have been read. */
  readonly packs = $derived(this.last?.paths === this.paths ? this.last.packs : undefined)
  private readonly placeOf = $derived(finderOf(this.packs ?? []))

  /** Where each repeat appeared, by its index in the open pack. */
  readonly repeats = $derived(
    new Map(
      (this.packs?.length ? appraisals.all : []).flatMap((facts, index) => {
        const place = this.placeOf(facts?.keys)
        return place ? [[index, place] as const] : []
      }),
    ),
  )

  /** As the files are now. */
  async read(): Promise<EarlierPack[]> {
    const { paths } = this
    const packs = await Promise.all(paths.map((path) => request('readEarlier', path)))
    if (paths === this.paths) this.last = { paths, packs }
    return packs
  }

  /** Call once, from a component. */
  follow(): void {
    $effect(() => {
      void this.paths
      void untrack(() => notices.guard(() => this.read()))
    })
  }
}

export const earlier = new Earlier()
