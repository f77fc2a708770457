<script lang="ts" module>
  import type { Grid } from '@shared/base/grid'

  /** Told of the cell whose name is pointed at, and then of none. */
  export interface Pointing {
    grid: Grid
    at(cell?: number): void
  }
</script>

<script lang="ts">
  import { cellsNamedIn, CELL_NAMES } from '@shared/puzzles/cited-cells'
  import type { Step } from '@shared/puzzles/logic'

  const { step, pointing }: { step: Step; pointing?: Pointing } = $props()
</script>

{#snippet words(text: string)}
  {#each pointing ? text.split(CELL_NAMES) : [text] as part, i (i)}
    {#if pointing && i % 2}<span
        class="cell"
        role="presentation"
        onpointerenter={() => pointing.at(cellsNamedIn(part, pointing.grid)[0])}
        onpointerleave={({ pointerType }) => pointerType === 'touch' || pointing.at()}
      >
        {part}
      </span>{:else}{part}{/if}
  {/each}
{/snippet}

{#each step.lines ?? [step.text] as line, i (i)}
  <span class={['line', step.lines && 'listed']}>{@render words(line)} </span>
{/each}

<style>
  .line {
    display: block;
  }

  .listed {
    padding-left: 0.9em;
    text-indent: -0.9em;
  }

  .listed + .listed {
    margin-top: 2px;
  }

  .cell {
    text-decoration: underline dotted;
    text-underline-offset: 2px;
    cursor: default;
  }
</style>
