<script lang="ts">
  import { ImagePlus } from '@lucide/svelte'
  import type { Snippet } from 'svelte'
  import { KIND_NAMES, RULES } from '@shared/kinds'
  import { blankPuzzle } from '@shared/puzzles/puzzle'
  import { notices } from '@renderer/document/notices.svelte'
  import { view } from '@renderer/document/view.svelte'
  import KindPicture from '@renderer/ui/board/KindPicture.svelte'
  import MenuButton from '@renderer/ui/widgets/MenuButton.svelte'
  import { browser } from './browser.svelte'

  const { class: look, children }: { class: string; children: Snippet } = $props()

  const blanks = KIND_NAMES.map((kind) => ({
    kind,
    label: RULES[kind].label,
    action: () => void notices.guard(() => browser.insert([blankPuzzle(kind)])),
  }))
  const items = [
    ...blanks,
    { kind: undefined, label: 'From a picture or word…', action: () => (view.dialog = 'picture') },
  ]
</script>

<MenuButton class={look} label="Add a puzzle" {items} {children}>
  {#snippet picture({ kind })}{#if kind}<KindPicture {kind} size={36} />{:else}<ImagePlus
        width={36}
        height={20}
      />{/if}{/snippet}
</MenuButton>
