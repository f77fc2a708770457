<script lang="ts">
  import { RadioGroup } from 'bits-ui'
  import { capitalized, plural } from '@shared/base/words'
  import { regionCells, swatchOf, type Regions } from '@shared/board/regions'
  import type { ToolState } from '@shared/input/tool'
  import { toolState as studioState } from '@renderer/document/tool-state.svelte'
  import { regionChoices } from './region-choices'

  const {
    regions,
    wanted,
    toolState = studioState,
  }: { regions: Regions; wanted?: number; toolState?: ToolState } = $props()

  const cells = $derived(regionCells(regions))
  const choices = $derived(regionChoices(regions, toolState.region, wanted))

  $effect(() => {
    if (!choices.includes(toolState.region)) toolState.region = choices[0]
  })
</script>

<RadioGroup.Root
  class="swatches"
  aria-label="Region"
  orientation="horizontal"
  bind:value={() => String(toolState.region), (value) => (toolState.region = Number(value))}
>
  {#each choices as region (region)}
    {const { name, colour, letter } = $derived(swatchOf(regions, region))}
    {const count = $derived(cells.get(region)?.length ?? 0)}
    {const label = $derived(`${capitalized(name)}, ${plural(count, 'cell')}`)}
    <RadioGroup.Item value={String(region)} aria-label={label} title={label}>
      <span class={['chip', count === 0 && 'unused']} style:--colour={colour}>{letter}</span>
    </RadioGroup.Item>
  {/each}
</RadioGroup.Root>

<style>
  :global(.swatches) {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 5px;
  }

  :global(.swatches > button) {
    border-radius: 8px;
    outline-offset: 4px;
  }

  :global(.swatches > [aria-checked='true']) {
    box-shadow:
      0 0 0 2px var(--panel),
      0 0 0 4px var(--text);
  }

  .chip {
    display: grid;
    place-items: center;
    width: 27px;
    height: 27px;
    border-radius: 8px;
    background: var(--colour);
    color: #1c1a26;
    font-size: 12px;
    font-weight: 600;
  }

  .unused {
    border: 4px solid var(--colour);
    background: none;
    color: var(--quiet);
  }
</style>
