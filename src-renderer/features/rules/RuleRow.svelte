<script lang="ts">
  import { X } from '@lucide/svelte'
  import { REGION_SIZES, type CustomPuzzle } from '@shared/regions/puzzle'
  import { sentenceOf } from '@shared/regions/text'
  import { ruleType, type Rule } from '@shared/rules'
  import type { Amount, AnyRule } from '@shared/rules/rule'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'
  import { changeRules } from './changes'
  import RulePictures from './RulePictures.svelte'

  interface Props {
    puzzle: CustomPuzzle
    /** Its place in the puzzle's list. */
    at: number
    remark?: { text: string; tone: 'bad' | 'plain' }
    onremove(): void
  }

  const { puzzle, at, remark, onremove }: Props = $props()

  const rule = $derived(puzzle.rules[at])
  const sentence = $derived(sentenceOf(puzzle, rule, puzzle))
  const amounts = $derived(ruleType(puzzle.fill, rule).amounts?.(rule) ?? [])

  const valueOf = ({ keys, excess = 0 }: Amount) => Number((rule as AnyRule)[keys[0]]) + excess

  function setAmount(amount: Amount, input: HTMLInputElement) {
    const changed = {
      ...rule,
      ...Object.fromEntries(
        amount.keys.map((key) => [key, input.valueAsNumber - (amount.excess ?? 0)]),
      ),
    } as Rule
    if (
      !input.validity.valid ||
      !changeRules(puzzle, { ...puzzle, rules: puzzle.rules.with(at, changed) })
    )
      input.value = String(valueOf(amount))
  }
</script>

<li class="row">
  <RulePictures set={puzzle} {rule} />
  <div class="grow">
    <p>{sentence}</p>
    {#each amounts as amount, i (i)}
      <input
        type="number"
        required
        min={amount.least + (amount.excess ?? 0)}
        max={REGION_SIZES.max}
        aria-label="{amounts.length > 1 ? ['Least', 'Most'][i] : 'Number'} in: {sentence}"
        value={valueOf(amount)}
        onchange={({ currentTarget }) => setAmount(amount, currentTarget)}
      />
    {/each}
    {#if remark}<p class="remark toned small" data-tone={remark.tone}>{remark.text}</p>{/if}
  </div>
  <IconButton icon={X} label="Remove the rule: {sentence}" onclick={onremove} />
</li>

<style>
  li {
    align-items: flex-start;
    gap: 10px;
    padding: 5px 0;
    line-height: 1.3;
  }

  li > :global(.icon-button) {
    width: 24px;
    height: 24px;
    margin: -3px -8px 0 -10px;
  }

  li input[type='number'] {
    width: 52px;
    min-height: 24px;
    margin: 3px 4px 0 0;
    padding: 1px 2px 1px 7px;
  }

  .remark {
    margin-top: 2px;
    font-style: italic;
  }
</style>
