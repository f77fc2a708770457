<script lang="ts">
  import { capitalized } from '@shared/base/words'
  import { KIND_NAMES, RULES } from '@shared/kinds'
  import { solvePath } from '@renderer/analysis/solve-path.svelte'
  import { groupsOf, techniquesOf } from '@renderer/analysis/techniques'
  import { doc } from '@renderer/document/document.svelte'
  import Modal from '@renderer/ui/widgets/Modal.svelte'
  import Select from '@renderer/ui/widgets/Select.svelte'
  import TechniqueExample from './TechniqueExample.svelte'

  const { onclose }: { onclose(): void } = $props()

  let kind = $state(doc.puzzle?.kind ?? KIND_NAMES[0])
  let name = $state(solvePath.step?.technique)
</script>

<Modal title="Techniques" width={860} {onclose}>
  <div class="columns">
    <Select
      aria-label="Kind"
      options={KIND_NAMES.map((each) => [each, RULES[each].label] as const)}
      bind:value={kind}
    />
    {#await techniquesOf(kind) then techniques}
      {const entry = $derived(
        techniques.find(({ technique }) => technique === name) ?? techniques[0],
      )}
      <nav class="scrolls" aria-label="Techniques">
        {#each groupsOf(techniques) as [level, group] (level)}
          <h3 class="quiet small">{capitalized(level)}</h3>
          {#each group as { technique } (technique)}
            <button
              class="list-button"
              aria-current={technique === entry.technique}
              onclick={() => (name = technique)}
            >
              {technique}
            </button>
          {/each}
        {/each}
      </nav>
      <TechniqueExample {kind} {entry} />
    {/await}
  </div>
</Modal>

<style>
  .columns {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 200px minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 4px 20px;
    height: 560px;
  }

  h3 {
    padding: 10px 8px 2px;
  }

  .list-button {
    padding-block: 4px;
  }

  [aria-current='true'] {
    background: var(--accent-wash);
    color: var(--accent);
  }
</style>
