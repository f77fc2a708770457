<script lang="ts">
  import type { Puzzle } from '@shared/kinds'
  import { gridOf } from '@shared/puzzles/puzzle'
  import type { PaletteProps } from '@renderer/families/editor'
  import { focusBoard } from '@renderer/ui/board/focus'
  import { tracings } from './tracing.svelte'

  const { puzzle }: PaletteProps<Puzzle> = $props()

  function remove() {
    // The button goes with the picture, and would take the focus with it.
    focusBoard()
    tracings.remove()
  }
</script>

<label class="row">
  Size
  <input
    type="range"
    min="2"
    max={Math.max(gridOf(puzzle).width, gridOf(puzzle).height)}
    bind:value={() => tracings.current?.side, (side) => tracings.adjust({ side })}
  />
</label>
<label class="row">
  Opacity
  <input
    type="range"
    min="0.1"
    max="0.9"
    step="0.1"
    bind:value={() => tracings.current?.opacity, (opacity) => tracings.adjust({ opacity })}
  />
</label>
<button class="button" onclick={remove}>Remove picture</button>

<style>
  input {
    width: 80px;
  }
</style>
