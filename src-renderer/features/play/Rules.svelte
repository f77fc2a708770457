<script lang="ts">
  import { rulesOf, type Puzzle } from '@shared/kinds'
  import { houseRulesOf } from '@shared/puzzles/house-rules'

  const { puzzle }: { puzzle: Puzzle } = $props()

  const houseRules = $derived(houseRulesOf(puzzle))
</script>

<div class="about stack">
  <p>{rulesOf(puzzle).instructions(puzzle)}</p>
  {#if houseRules}
    <p><strong>House rules</strong></p>
    <p class="notes">{houseRules}</p>
  {/if}
  {#if puzzle.notes}<p class="notes">{puzzle.notes}</p>{/if}
  {#if puzzle.author}<p class="quiet">By <bdi>{puzzle.author}</bdi></p>{/if}
</div>

<style>
  .about {
    overflow-wrap: anywhere;
  }

  /* Unlike dir="auto", this gives each paragraph its own direction. */
  .notes {
    padding: 0 10px;
    border-left: 3px solid var(--accent);
    unicode-bidi: plaintext;
    white-space: pre-line;
  }
</style>
