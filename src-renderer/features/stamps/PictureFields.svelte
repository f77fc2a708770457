<script lang="ts">
  import { Check } from '@lucide/svelte'
  import { range } from '@shared/base/lists'
  import { nameOfColour } from '@shared/board/colour-names'
  import { INK, inkOn } from '@shared/draw/ink'
  import { RULES } from '@shared/kinds'
  import { PICTURE_BOARDS } from '@shared/puzzles/picture'
  import LookFields from '../generate/LookFields.svelte'
  import type { PictureForm } from './picture-form.svelte'

  const { form }: { form: PictureForm } = $props()

  const SIZES = range(PICTURE_BOARDS.max - PICTURE_BOARDS.min + 1, PICTURE_BOARDS.min)
</script>

<div class="fields">
  <label class="field">
    <span>Kind</span>
    <select bind:value={form.kind}>
      {#each form.kinds as kind (kind)}
        <option value={kind}>{(kind === 'custom' && form.rules?.name) || RULES[kind].label}</option>
      {/each}
    </select>
  </label>
  <label class="field">
    <span>Board size</span>
    <select bind:value={form.size}>
      <option value={undefined}>Best fit</option>
      {#each SIZES as size (size)}<option value={size}>{size} × {size}</option>{/each}
    </select>
  </label>
  <LookFields bind:look={form.look} />
</div>
{#if form.colours.length > 1}
  <div class="field" role="group" aria-label="Colours to keep">
    <span>Colours to keep</span>
    <div class="row colours">
      {#each form.colours as colour (colour)}
        {const isKept = $derived(!form.drop.includes(colour))}
        <button
          aria-pressed={isKept}
          aria-label="Keep {nameOfColour(colour)}"
          title="{isKept ? 'Drop' : 'Keep'} {nameOfColour(colour)}"
          style:background={colour}
          style:color={inkOn(colour, INK)}
          onclick={() => form.toggle(colour)}
        >
          {#if isKept}<Check size={15} />{/if}
        </button>
      {/each}
    </div>
  </div>
{/if}
{#if form.canBeAnswer}
  <label class="row">
    <input type="checkbox" bind:checked={form.wantsAnswer} /> Hide the picture in the answer
  </label>
{/if}

<style>
  .colours {
    gap: 5px;
  }

  button {
    display: grid;
    place-items: center;
    width: 28px;
    height: 28px;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 7px;
  }

  button[aria-pressed='false'] {
    scale: 0.65;
  }
</style>
