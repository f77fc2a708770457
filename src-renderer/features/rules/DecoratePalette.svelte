<script lang="ts">
  import { Circle, Diamond, PaintRoller, Slash, Square, Type } from '@lucide/svelte'
  import { RadioGroup } from 'bits-ui'
  import { capitalized } from '@shared/base/words'
  import { DECORATION_TYPES, LONGEST_LABEL } from '@shared/board/decorations'
  import { DECORATION_COLOURS } from '@shared/draw/figures'
  import { decorating } from './decorating.svelte'

  const ICONS = {
    line: Slash,
    circle: Circle,
    square: Square,
    diamond: Diamond,
    shade: PaintRoller,
    text: Type,
  }
</script>

<RadioGroup.Root
  class="row tight"
  aria-label="Decoration"
  orientation="horizontal"
  bind:value={decorating.type}
>
  {#each DECORATION_TYPES as type (type)}
    {const Glyph = $derived(ICONS[type])}
    <RadioGroup.Item
      class="icon-button"
      value={type}
      aria-label={capitalized(type)}
      title={capitalized(type)}
    >
      <Glyph size={17} />
    </RadioGroup.Item>
  {/each}
</RadioGroup.Root>
{#if decorating.type === 'text'}
  <input aria-label="Text to place" maxlength={LONGEST_LABEL} bind:value={decorating.text} />
{/if}
<RadioGroup.Root
  class="row tight"
  aria-label="Colour"
  orientation="horizontal"
  bind:value={decorating.colour}
>
  {#each Object.entries(DECORATION_COLOURS) as [name, colour] (name)}
    <RadioGroup.Item
      class="icon-button"
      value={colour}
      aria-label={capitalized(name)}
      title={capitalized(name)}
    >
      <i style:background={colour}></i>
    </RadioGroup.Item>
  {/each}
</RadioGroup.Root>

<style>
  :global(.row.tight) {
    gap: 0;
  }

  input {
    width: 64px;
  }

  i {
    width: 16px;
    height: 16px;
    border-radius: 50%;
  }
</style>
