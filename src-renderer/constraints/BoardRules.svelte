<script lang="ts">
  import { ChevronUp } from '@lucide/svelte'
  import { plural } from '@shared/base/words'
  import { CONSTRAINTS } from '@shared/constraints'
  import { sampleOf } from '@shared/constraints/places'
  import { doc } from '@renderer/document/document.svelte'
  import PopoverButton from '@renderer/ui/widgets/PopoverButton.svelte'
  import {
    digitsOn,
    hasRule,
    ofShape,
    withRuleToggled,
    type Constrained,
    type Offered,
  } from './edits'

  const { puzzle, offered = CONSTRAINTS }: { puzzle: Constrained; offered?: Offered } = $props()

  const inUse = $derived(ofShape(offered, 'global').filter(({ type }) => hasRule(puzzle, type)))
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
  {#each ofShape(offered, 'global') as rules (rules.type)}
    <label>
      <input
        type="checkbox"
        bind:checked={
          () => inUse.includes(rules), () => doc.edit(withRuleToggled(puzzle, rules.type))
        }
      />
      {rules.label}
      <span class="quiet small">{rules.instruction(sampleOf(rules), digitsOn(puzzle), {})}</span>
    </label>
  {/each}
</PopoverButton>

<style>
  label {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0 8px;
    align-items: center;
    width: 340px;
    padding: 4px 8px;
  }

  span {
    grid-column: 2;
    line-height: 1.3;
  }
</style>
