<script lang="ts">
  import { RadioGroup } from 'bits-ui'
  import { capitalized, plural } from '@shared/base/words'
  import { hueOf, regionCells, swatchOf } from '@shared/board/regions'
  import { shownColours, type Paint } from '@shared/draw/region-colours'
  import type { ToolState } from '@shared/input/tool'
  import { toolState as studioState } from '@renderer/document/tool-state.svelte'
  import Chip from './Chip.svelte'
  import { regionChoices } from './region-choices'

  interface Props {
    paint: Paint
    wanted?: number
    toolState?: ToolState
    /** How many go in a row. */
    columns?: number
  }

  const { paint, wanted, toolState = studioState, columns = 15 }: Props = $props()

  const cells = $derived(regionCells(paint.regions))
  const choices = $derived(regionChoices(paint.regions, toolState.region, wanted))
  const colourOf = $derived(shownColours(paint))

  $effect(() => {
    if (!choices.includes(toolState.region)) toolState.region = choices[0]
  })
</script>

<RadioGroup.Root
  class="swatches scrolls"
  style="--columns: {Math.min(columns, choices.length)}; --gap: {columns > 11 ? 3 : 5}px"
  aria-label="Region"
  orientation="horizontal"
  bind:value={() => String(toolState.region), (value) => (toolState.region = Number(value))}
>
  {#each choices as region (region)}
    {const count = $derived(cells.get(region)?.length ?? 0)}
    {const label = $derived(`${capitalized(hueOf(paint, region).name)}, ${plural(count, 'cell')}`)}
    <RadioGroup.Item value={String(region)} aria-label={label} title={label}>
      <Chip
        colour={colourOf(region)}
        letter={swatchOf(paint.regions, region).letter}
        isUnused={count === 0}
      />
    </RadioGroup.Item>
  {/each}
</RadioGroup.Root>

<style>
  /* Swatches narrow before they take another row, and any past two rows scroll. */
  :global(.swatches) {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 27px));
    gap: 4px var(--gap);
    min-width: 0;
    max-height: 70px;
    margin: -6px;
    padding: 6px;
  }

  :global(.swatches > button) {
    border-radius: 7px;
    outline-offset: 4px;
  }

  :global(.swatches > [aria-checked='true']) {
    z-index: 1;
    box-shadow:
      0 0 0 1px var(--panel),
      0 0 0 3px var(--text);
  }
</style>
