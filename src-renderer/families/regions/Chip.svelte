<script lang="ts">
  import { INK, inkOn } from '@shared/draw/ink'

  const {
    colour,
    letter,
    isUnused = false,
  }: { colour: string; letter: string; isUnused?: boolean } = $props()
</script>

<span class={['chip small', { isUnused }]} style:--colour={colour} style:--ink={inkOn(colour, INK)}>
  {letter}
</span>

<style>
  .chip {
    display: grid;
    place-items: center;
    height: 27px;
    border-radius: 7px;
    background: var(--colour);
    /* White on the light theme, and black on the dark, need an edge. */
    box-shadow: inset 0 0 0 1px light-dark(rgb(0 0 0 / 10%), rgb(255 255 255 / 18%));
    color: var(--ink);
    font-weight: 600;
  }

  .isUnused {
    background: none;
    box-shadow: inset 0 0 0 3px var(--colour);
    color: var(--quiet);
  }
</style>
