<script lang="ts">
  import { ImagePlus } from '@lucide/svelte'
  import { DropdownMenu } from 'bits-ui'
  import type { Snippet } from 'svelte'
  import type { NamedRules } from '@shared/genres/genre'
  import type { KindName } from '@shared/kinds'
  import { blankOf, blankPuzzle } from '@shared/puzzles/puzzle'
  import { notices } from '@renderer/document/notices.svelte'
  import { view } from '@renderer/document/view.svelte'
  import KindGallery from '../generate/KindGallery.svelte'
  import { browser } from './browser.svelte'

  const { class: look, children }: { class: string; children: Snippet } = $props()

  const add = (of: KindName | NamedRules) =>
    notices.guard(() => browser.insert([typeof of === 'string' ? blankPuzzle(of) : blankOf(of)]))
</script>

<KindGallery class={look} label="Add a puzzle" onchoose={add} {children}>
  {#snippet last()}
    <DropdownMenu.Item class="row" onSelect={() => (view.dialog = 'picture')}>
      <ImagePlus width={56} height={26} /><strong>From a picture or word…</strong>
    </DropdownMenu.Item>
  {/snippet}
</KindGallery>
