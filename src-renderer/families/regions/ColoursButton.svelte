<script lang="ts">
  import { Palette } from '@lucide/svelte'
  import { Popover } from 'bits-ui'
  import type { Paint } from '@shared/draw/region-colours'
  import type { Puzzle } from '@shared/kinds'
  import PaletteList from './PaletteList.svelte'
  import RegionColour from './RegionColour.svelte'

  const props: { puzzle: Puzzle; paint: Paint; choices: number[] } = $props()

  let tray = $state<HTMLElement | null>(null)

  /** It stays open while the setter goes from one region to the next. */
  function onInteractOutside(event: PointerEvent) {
    if ((event.target as Element).closest('.swatches')) event.preventDefault()
  }
</script>

<Popover.Root>
  <Popover.Trigger
    class="icon-button"
    aria-label="Colours"
    title="Colours"
    {@attach (node: HTMLElement) => void (tray = node.closest<HTMLElement>('.tray'))}
  >
    <Palette size={17} />
  </Popover.Trigger>
  <Popover.Portal>
    <Popover.Content
      class="menu colours stack scrolls"
      role="dialog"
      aria-label="Colours"
      side="right"
      align="end"
      sideOffset={8}
      collisionPadding={8}
      customAnchor={tray}
      trapFocus={false}
      {onInteractOutside}
    >
      <RegionColour {...props} />
      <PaletteList {...props} />
    </Popover.Content>
  </Popover.Portal>
</Popover.Root>

<style>
  :global(.menu.colours) {
    gap: 14px;
    width: 284px;
    max-height: calc(100vh - 16px);
    padding: 12px 14px 14px;
  }
</style>
