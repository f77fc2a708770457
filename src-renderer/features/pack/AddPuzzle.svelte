<script lang="ts">
  import { ImagePlus } from '@lucide/svelte'
  import { DropdownMenu } from 'bits-ui'
  import type { Snippet } from 'svelte'
  import type { Puzzle } from '@shared/kinds'
  import { blankOf, blankPuzzle } from '@shared/puzzles/puzzle'
  import { notices } from '@renderer/document/notices.svelte'
  import { view } from '@renderer/document/view.svelte'
  import KindGallery from '@renderer/ui/board/KindGallery.svelte'
  import GenreItems from '../generate/GenreItems.svelte'
  import { browser } from './browser.svelte'

  const { class: look, children }: { class: string; children: Snippet } = $props()

  const add = (blank: Puzzle) => void notices.guard(() => browser.insert([blank]))
</script>

<KindGallery
  class={look}
  label="Add a puzzle"
  onchoose={(kind) => add(blankPuzzle(kind))}
  {children}
>
  {#snippet more()}
    <GenreItems onchoose={(genre) => add(blankOf(genre))} />
    <DropdownMenu.Item class="row" onSelect={() => (view.dialog = 'picture')}>
      <ImagePlus width={56} height={26} /><strong>From a picture or word…</strong>
    </DropdownMenu.Item>
  {/snippet}
</KindGallery>
