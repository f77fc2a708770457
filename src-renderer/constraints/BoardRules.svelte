<script lang="ts">
  import { ChevronUp } from '@lucide/svelte'
  import { plural } from '@shared/base/words'
  import { sampleOf } from '@shared/constraints/places'
  import type { Puzzle } from '@shared/kinds'
  import { doc } from '@renderer/document/document.svelte'
  import PopoverButton from '@renderer/ui/widgets/PopoverButton.svelte'
  import { hasRule, ofShape, withRuleToggled, type Constrained } from './edits'

  const { puzzle }: { puzzle: Puzzle & Constrained } = $props()

  const inUse = $derived(ofShape('global').filter(({ type }) => hasRule(puzzle, type)))
</script>

<PopoverButton title="Rules for the whole board">
  {#snippet face()}
    {inUse.length === 1
      ? inUse[0].label
      : inUse.length > 0
        ? plural(inUse.length, 'board rule')
        : 'Board rules'}
    <ChevronUp size={14} />
  {/snippet}
  {#each ofShape('global') as rules (rules.type)}
    <label class="row" title={rules.instruction(sampleOf(rules), puzzle.size)}>
      <input
        type="checkbox"
        bind:checked={
          () => inUse.includes(rules), () => doc.edit(withRuleToggled(puzzle, rules.type))
        }
      />
      {rules.label}
    </label>
  {/each}
</PopoverButton>

<style>
  label {
    padding: 4px 8px;
  }
</style>
