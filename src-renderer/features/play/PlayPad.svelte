<script lang="ts">
  import { Delete } from '@lucide/svelte'
  import { range } from '@shared/base/lists'
  import type { Game } from './game.svelte'
  import type { PlayInput } from './play-input.svelte'

  const { game, input, largest }: { game: Game; input: PlayInput; largest: number } = $props()

  /** The most keys that a finger can tell apart across a phone. */
  const LONGEST_ROW = 10

  const keys = $derived(largest + 1)
</script>

<div
  class={['pad', input.layer, { 'two-rows': keys > LONGEST_ROW }]}
  style:--keys={keys}
  style:--half={Math.ceil(keys / 2)}
  role="group"
  aria-label="Digits"
>
  {#each range(largest, 1) as digit (digit)}
    <button class="button" disabled={!game.isOpen} onclick={() => input.write(digit)}>
      {digit}
    </button>
  {/each}
  <button
    class="button erase"
    aria-label="Clear the cell"
    disabled={!game.isOpen}
    onclick={() => input.write(0)}
  >
    <Delete size={20} />
  </button>
</div>

<style>
  .pad {
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(40px, 60px);
    grid-template-columns: repeat(var(--keys), minmax(0, 1fr));
    gap: 4px;
    min-height: 0;
  }

  .two-rows {
    grid-template-columns: repeat(var(--half), minmax(0, 1fr));
  }

  @container play (max-aspect-ratio: 3 / 5) or (min-aspect-ratio: 5 / 4) {
    .pad {
      grid-template-columns: repeat(min(var(--half), 6), minmax(0, 1fr));
    }
  }

  .pad .button {
    height: auto;
    padding: 0;
    font-size: 21px;
    font-weight: 600;
  }

  .button:active {
    background: var(--accent-wash);
  }

  .pad:not(.values) .button:not(.erase) {
    color: var(--accent);
    font-size: 14px;
  }

  .corners .button:not(.erase) {
    align-items: start;
    justify-content: start;
    padding: 3px 6px;
  }
</style>
