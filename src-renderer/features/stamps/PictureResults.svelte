<script lang="ts">
  import { RadioGroup } from 'bits-ui'
  import type { FittedPicture } from '@shared/puzzles/picture'
  import { gridOf } from '@shared/puzzles/puzzle'
  import { view } from '@renderer/document/view.svelte'
  import Thumbnail from '@renderer/ui/board/Thumbnail.svelte'
  import type { PictureForm } from './picture-form.svelte'

  const { form }: { form: PictureForm } = $props()

  const SIDES = { chosen: 372, other: 72 }
</script>

{#snippet board({ puzzle, answer }: FittedPicture, size: number)}
  <Thumbnail {puzzle} {size} solution={answer} boardStyle={view.boardStyle} />
{/snippet}

<div class="results">
  <div
    class="chosen"
    style:width="{SIDES.chosen}px"
    role="img"
    aria-label="The board that will be added"
  >
    {#if form.chosen}{@render board(form.chosen, SIDES.chosen)}{/if}
  </div>
  <RadioGroup.Root
    class="picture-choices"
    aria-label="Boards, the best first"
    bind:value={() => form.chosen?.keys[0] ?? '', (key) => (form.choice = key)}
  >
    {#each form.found as result (result.keys[0])}
      {const { width, height } = $derived(gridOf(result.puzzle))}
      <RadioGroup.Item value={result.keys[0]}>
        {@render board(result, SIDES.other)}
        {width} × {height}
      </RadioGroup.Item>
    {/each}
  </RadioGroup.Root>
</div>

<style>
  .results {
    display: grid;
    grid-template-columns: auto 80px;
    align-items: start;
    gap: 12px;
  }

  .chosen {
    display: flex;
    aspect-ratio: 1;
    border-radius: 4px;
    background: var(--backdrop);
  }

  :global(.picture-choices > button) {
    display: grid;
    padding: 4px 4px 1px;
    border-radius: 7px;
    font-size: 11.5px;
    line-height: 16px;
  }

  :global(.picture-choices > button[aria-checked='true']) {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
</style>
