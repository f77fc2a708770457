<script lang="ts">
  import { Copy, Plus, Sparkles, Trash } from '@lucide/svelte'
  import { plural } from '@shared/words'
  import { generation } from '../generate/generation.svelte'
  import GenerationProgress from '../generate/GenerationProgress.svelte'
  import { doc } from '../state/document.svelte'
  import { survey } from '../state/survey.svelte'
  import CommandButton from '../widgets/CommandButton.svelte'
  import AddPuzzle from './AddPuzzle.svelte'
  import PackList from './PackList.svelte'

  const unique = $derived(
    doc.entries.filter((entry) => survey.verdictOf(entry) === 'unique').length,
  )
</script>

<nav aria-label="Pack">
  <div class="head row">
    <h2 class="grow">Puzzles</h2>
    <AddPuzzle class="icon-button"><Plus size={17} /></AddPuzzle>
    <CommandButton command="generate" icon={Sparkles} />
    <CommandButton command="duplicate" icon={Copy} disabled={!doc.entry} />
    <CommandButton command="remove" icon={Trash} disabled={!doc.entry} />
  </div>
  <PackList />
  {#if generation.progress}
    <div class="tally row"><GenerationProgress {...generation.progress} /></div>
  {/if}
  <p class="tally quiet">
    {plural(doc.entries.length, 'puzzle')}, {unique.toLocaleString('en')} unique
  </p>
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    min-height: 0;
    border-right: 1px solid var(--line);
    background: var(--panel);
  }

  .head {
    gap: 0;
    padding: 8px 8px 8px 16px;
  }

  .tally {
    padding: 8px 16px;
    border-top: 1px solid var(--line);
    font-size: 12px;
  }
</style>
