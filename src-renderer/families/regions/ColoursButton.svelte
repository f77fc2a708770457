<script lang="ts">
  import { Palette } from '@lucide/svelte'
  import type { Paint } from '@shared/draw/region-colours'
  import type { Puzzle } from '@shared/kinds'
  import PopoverButton from '@renderer/ui/widgets/PopoverButton.svelte'
  import PaletteList from './PaletteList.svelte'
  import RegionColour from './RegionColour.svelte'

  const props: { puzzle: Puzzle; paint: Paint; choices: number[] } = $props()

  /** It stays open while the setter goes from one region to the next. */
  function onInteractOutside(event: PointerEvent) {
    if ((event.target as Element).closest('.swatches')) event.preventDefault()
  }
</script>

<PopoverButton
  class="icon-button"
  label="Colours"
  title="Colours"
  popover={{
    class: 'colours stack scrolls',
    side: 'right',
    align: 'end',
    customAnchor: '.tray',
    trapFocus: false,
    onInteractOutside,
  }}
>
  {#snippet face()}<Palette size={17} />{/snippet}
  <RegionColour {...props} />
  <PaletteList {...props} />
</PopoverButton>

<style>
  :global(.menu.colours) {
    gap: 14px;
    width: 284px;
    max-height: calc(100vh - 16px);
    padding: 12px 14px 14px;
  }
</style>
