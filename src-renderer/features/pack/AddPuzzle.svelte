<script lang="ts">
  import type { Snippet } from 'svelte'
  import { KIND_NAMES, RULES } from '@shared/kinds'
  import { blankPuzzle } from '@shared/puzzles/puzzle'
  import { notices } from '@renderer/document/notices.svelte'
  import MenuButton from '@renderer/ui/widgets/MenuButton.svelte'
  import { browser } from './browser.svelte'

  const { class: look, children }: { class: string; children: Snippet } = $props()

  const items = KIND_NAMES.map((kind) => ({
    label: RULES[kind].label,
    action: () => void notices.guard(() => browser.insert([blankPuzzle(kind)])),
  }))
</script>

<MenuButton class={look} label="Add a puzzle" {items} {children} />
