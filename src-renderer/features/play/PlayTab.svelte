<script lang="ts">
  import { workedExample } from '@renderer/analysis/examples'
  import { live } from '@renderer/analysis/live.svelte'
  import { Query } from '@renderer/analysis/query.svelte'
  import { doc } from '@renderer/document/document.svelte'
  import Checkbox from '@renderer/ui/widgets/Checkbox.svelte'
  import HintCard from './HintCard.svelte'
  import HowToPlay from './HowToPlay.svelte'
  import { playtest } from './playtest.svelte'

  const { game, walk, advice } = $derived(playtest)

  const example = new Query(
    () => live.key,
    () => workedExample(doc.selected),
  ).follow()
</script>

{#if game?.wantsHint}
  <div class="stack">
    <HintCard
      {game}
      {walk}
      error={advice.error}
      deadEnd="No technique applies here, so the next move is a guess."
    />
  </div>
{/if}
<HowToPlay puzzle={doc.selected} generated={example.value}>
  {#if playtest.offersHints}
    <Checkbox label="Show what is still possible" bind:checked={playtest.showsPossible} />{/if}
</HowToPlay>
