<script lang="ts">
  import { capitalized } from '@shared/base/words'
  import { searchText } from '@shared/jobs/batch'
  import { generation, type Progress } from './generation.svelte'

  const { made, count, searched = 0 }: Progress = $props()

  /** An ordinary puzzle is made well within this share of its allowance. */
  const SLOW = 0.03
</script>

<div class="row grow">
  <div class="bars grow">
    <progress aria-label="Puzzles made" value={made} max={count}></progress>
    {#if searched >= SLOW}
      <span class="quiet clipped" title={capitalized(searchText(searched))}>
        Searching: {Math.round(100 * searched)}%
      </span>
    {/if}
  </div>
  <span class="quiet">{made.toLocaleString('en')} of {count.toLocaleString('en')}</span>
  <button class="button" onclick={() => generation.task.cancel()}>Cancel</button>
</div>

<style>
  .bars {
    display: grid;
    font-size: 11.5px;
  }

  progress {
    width: 100%;
  }
</style>
