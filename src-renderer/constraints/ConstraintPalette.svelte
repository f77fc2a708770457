<script lang="ts">
  import type { Puzzle } from '@shared/kinds'
  import { doc } from '@renderer/document/document.svelte'
  import { toolState } from '@renderer/document/tool-state.svelte'
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'
  import { hasRule, lineTypeOf, ofShape, withRuleToggled, type Constrained } from './tools'

  const { puzzle }: { puzzle: Puzzle & Constrained } = $props()
</script>

{#if ofShape('line').length > 1}
  <Segmented
    label="Line"
    options={ofShape('line').map(({ type, label }) => [type, label])}
    bind:value={() => lineTypeOf(toolState), (type) => (toolState.lineType = type)}
  />
{/if}
{#each ofShape('global') as { type, label } (type)}
  <label class="row">
    <input
      type="checkbox"
      bind:checked={() => hasRule(puzzle, type), () => doc.edit(withRuleToggled(puzzle, type))}
    />
    {label}
  </label>
{/each}
