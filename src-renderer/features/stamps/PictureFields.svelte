<script lang="ts">
  import { Check } from '@lucide/svelte'
  import { range } from '@shared/base/lists'
  import { nameOfColour } from '@shared/board/colour-names'
  import { INK, inkOn } from '@shared/draw/ink'
  import { RULES, type KindName } from '@shared/kinds'
  import { PICTURE_BOARDS } from '@shared/puzzles/picture'
  import Checkbox from '@renderer/ui/widgets/Checkbox.svelte'
  import { squareSizes } from '@renderer/ui/widgets/options'
  import Select from '@renderer/ui/widgets/Select.svelte'
  import LookFields from '../generate/LookFields.svelte'
  import type { PictureForm } from './picture-form.svelte'

  const { form }: { form: PictureForm } = $props()

  const SIZES = range(PICTURE_BOARDS.max - PICTURE_BOARDS.min + 1, PICTURE_BOARDS.min)

  const labelOf = (kind: KindName) => (kind === 'custom' && form.rules?.name) || RULES[kind].label
</script>

<div class="fields">
  <Select
    label="Kind"
    options={form.kinds.map((kind) => [kind, labelOf(kind)] as const)}
    bind:value={form.kind}
  />
  <Select label="Board size" unset="Best fit" options={squareSizes(SIZES)} bind:value={form.size} />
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
  <Checkbox label="Hide the picture in the answer" bind:checked={form.wantsAnswer} />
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
    border: 1px solid var(--line);
    border-radius: 7px;
  }

  button[aria-pressed='false'] {
    scale: 0.65;
  }
</style>
