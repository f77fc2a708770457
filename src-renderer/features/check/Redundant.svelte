<script lang="ts">
  import { CircleMinus } from '@lucide/svelte'
  import type { RedundantClue } from '@shared/puzzles/advice'
  import { coauthor } from './coauthor.svelte'
  import { spotlights } from './spotlight'

  const { clues }: { clues: RedundantClue[] } = $props()
</script>

<!-- Without one of them the others may be needed, so they go one at a time. -->
<ul class="flush scrolls" aria-label="Redundant clues">
  {#each clues as clue, i (i)}
    <li>
      <button class="list-button" {...spotlights(clue.cells)} onclick={() => coauthor.choose(clue)}>
        <CircleMinus size={15} />
        Remove {clue.text}
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    flex: none;
    max-height: 320px;
  }
</style>
