<script lang="ts">
  import { Check } from '@lucide/svelte'
  import { DropdownMenu } from 'bits-ui'
  import { capitalized } from '@shared/base/words'
  import { symmetryOf, withDesign } from '@shared/board/design'
  import {
    suitsGrid,
    SYMMETRY_LABELS,
    SYMMETRY_NAMES,
    type SymmetryName,
  } from '@shared/board/symmetry'
  import type { Puzzle } from '@shared/kinds'
  import { gridOf } from '@shared/puzzles/puzzle'
  import { doc } from '@renderer/document/document.svelte'
  import MenuButton from '@renderer/ui/widgets/MenuButton.svelte'

  const { puzzle }: { puzzle: Puzzle } = $props()

  type Choice = SymmetryName | 'none'

  const LABELS: Record<Choice, string> = { none: 'none', ...SYMMETRY_LABELS }
  const PICTURES: Record<Choice, string> = {
    none: 'M4 4h16v16H4z',
    rotational: 'M12 12V3l8 5zM12 12v9l-8-5z',
    mirror: 'M12 2v20M8 7v10H2zM16 7v10h6z',
    diagonal: 'M3 3l18 18M11 4h9v9zM4 11v9h9z',
    quarter: 'M12 12V2l5 5zM12 12h10l-5 5zM12 12v10l-5-5zM12 12H2l5-5z',
  }

  const grid = $derived(gridOf(puzzle))
  const chosen: Choice = $derived(symmetryOf(puzzle, grid) ?? 'none')
  const label = $derived(`Symmetry: ${LABELS[chosen]}`)

  function choose(name: string) {
    if (name !== chosen) doc.edit(withDesign(puzzle, 'symmetry', name !== 'none' && name))
  }
</script>

{#snippet picture(name: Choice)}
  <svg width="17" height="17" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PICTURES[name]} />
  </svg>
{/snippet}

<MenuButton class={['icon-button', chosen !== 'none' && 'accented']} {label}>
  {@render picture(chosen === 'none' ? 'quarter' : chosen)}
  {#snippet more()}
    <DropdownMenu.RadioGroup class="symmetries" bind:value={() => chosen, choose}>
      <DropdownMenu.GroupHeading class="quiet small">Draw with symmetry</DropdownMenu.GroupHeading>
      {#each ['none', ...SYMMETRY_NAMES] as const as name (name)}
        <DropdownMenu.RadioItem value={name} disabled={name !== 'none' && !suitsGrid(name, grid)}>
          {@render picture(name)}
          <span class="grow">{capitalized(LABELS[name])}</span>
          {#if name === chosen}<Check size={15} />{/if}
        </DropdownMenu.RadioItem>
      {/each}
    </DropdownMenu.RadioGroup>
  {/snippet}
</MenuButton>

<style>
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  :global(.symmetries > *) {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 6px 10px;
  }
</style>
