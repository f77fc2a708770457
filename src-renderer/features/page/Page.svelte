<script lang="ts">
  import type { PlayablePack } from '@shared/puzzles/playable'
  import Contents from './Contents.svelte'
  import PuzzlePage from './PuzzlePage.svelte'

  const { pack }: { pack: PlayablePack } = $props()

  // The puzzle's number is in the address, so that Back and reloading work.
  let hash = $state(location.hash)
  const number = $derived(pack.puzzles.length === 1 ? 1 : Number(hash.slice(1)))
  const playable = $derived(pack.puzzles[number - 1])
</script>

<svelte:window onhashchange={() => (hash = location.hash)} />

{#if playable}
  {#key playable}<PuzzlePage {playable} {number} count={pack.puzzles.length} />{/key}
{:else}
  <Contents {pack} />
{/if}

<style>
  @media (min-width: 600px) {
    :global(body:has(main)) {
      font-size: 15px;
    }
  }

  :global(a) {
    color: inherit;
    text-decoration: none;
  }

  @media (pointer: coarse) {
    :global(main .tray button),
    :global(main header .icon-button) {
      height: 40px;
    }

    :global(main .tray.tray) {
      row-gap: 0;
      padding: 6px 6px 2px;
    }

    :global(main :not([role='group']) > .icon-button) {
      width: 40px;
    }
  }
</style>
