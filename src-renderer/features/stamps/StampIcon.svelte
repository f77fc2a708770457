<script lang="ts">
  import { columnOf, rowOf } from '@shared/base/grid'
  import type { Bitmap } from '@shared/stamps/bitmap'

  const { stamp }: { stamp: Bitmap } = $props()

  const path = $derived(
    stamp.cells.map((cell) => `M${columnOf(stamp, cell)} ${rowOf(stamp, cell)}h1v1h-1z`).join(''),
  )
</script>

<svg width="21" height="21" viewBox="0 0 {stamp.width} {stamp.height}" aria-hidden="true">
  <path d={path} fill="currentColor" />
</svg>

<style>
  /* A sheet of them to choose from. */
  :global(.stamps) {
    display: grid;
    grid-template-columns: repeat(11, auto);
    gap: 2px;
  }

  :global(.stamps .icon-button) {
    width: 34px;
    height: 34px;
  }

  :global(.stamps .icon-button:not([aria-checked='true'])) {
    color: var(--text);
  }
</style>
