<script lang="ts">
  import { Circle, Diamond, PaintRoller, Slash, Square, Type } from '@lucide/svelte'
  import { capitalized } from '@shared/base/words'
  import { DECORATION_TYPES, LONGEST_LABEL } from '@shared/board/decorations'
  import { DECORATION_COLOURS } from '@shared/draw/figures'
  import IconChoice from '@renderer/ui/widgets/IconChoice.svelte'
  import { decorating } from './decorating.svelte'

  const COLOURS = Object.entries(DECORATION_COLOURS).map(
    ([name, colour]) => [colour, capitalized(name)] as const,
  )
  const ICONS = {
    line: Slash,
    circle: Circle,
    square: Square,
    diamond: Diamond,
    shade: PaintRoller,
    text: Type,
  }
</script>

<IconChoice label="Decoration" options={DECORATION_TYPES} bind:value={decorating.type}>
  {#snippet icon(type)}
    {const Glyph = $derived(ICONS[type])}
    <Glyph size={17} />
  {/snippet}
</IconChoice>
{#if decorating.type === 'text'}
  <input
    class="short"
    aria-label="Text to place"
    maxlength={LONGEST_LABEL}
    bind:value={decorating.text}
  />
{/if}
<IconChoice label="Colour" options={COLOURS} bind:value={decorating.colour}>
  {#snippet icon(colour)}<i class="dot" style:background={colour}></i>{/snippet}
</IconChoice>

<style>
  i {
    width: 16px;
    height: 16px;
  }
</style>
