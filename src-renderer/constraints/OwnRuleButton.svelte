<script lang="ts">
  import { Check, ChevronUp, Plus } from '@lucide/svelte'
  import { range } from '@shared/base/lists'
  import { plural } from '@shared/base/words'
  import { LONGEST_OWN_NAME, type OwnRule } from '@shared/constraints/constraint'
  import { doc } from '@renderer/document/document.svelte'
  import { toolState } from '@renderer/document/tool-state.svelte'
  import PopoverButton from '@renderer/ui/widgets/PopoverButton.svelte'
  import TextEdit from '@renderer/ui/widgets/TextEdit.svelte'
  import { digitsOn, keyOf, type Constrained } from './edits'
  import { firstWith, isSameRule, ownRulesOn, ruleInHand, withOwnRuleChanged } from './own-rules'

  const { puzzle }: { puzzle: Constrained } = $props()

  const rule = $derived(ruleInHand(puzzle, toolState))
  const drawn = $derived(ownRulesOn(puzzle))
  const digits = $derived(range(digitsOn(puzzle), 1))
  const all = $derived(digits.flatMap((a) => digits.filter((b) => a <= b).map((b) => [a, b])))

  const allows = (a: number, b: number) =>
    rule.pairs.some(([p, q]) => (p === a && q === b) || (p === b && q === a))

  function change(changes: Partial<OwnRule>, gesture?: symbol) {
    const [old, changed] = [rule, { ...rule, ...changes }]
    doc.edit(withOwnRuleChanged(puzzle, old, changed), gesture)
    take(changed)
  }

  const toggle = (low: number, high: number) =>
    change({ pairs: all.filter(([a, b]) => allows(a, b) !== (a === low && b === high)) })

  function take(taken: OwnRule) {
    const first = firstWith(doc.selected, taken)
    Object.assign(toolState, { ownRule: first ? undefined : taken, chosen: first && keyOf(first) })
  }

  const unusedName = () =>
    `${[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].find((letter) => !drawn.some(({ name }) => name.toUpperCase().startsWith(letter))) ?? '?'}`
</script>

<PopoverButton title="Your own rule" label="Your own rule: {rule.name}">
  {#snippet face()}
    <bdi class="name clipped">{rule.name}</bdi>
    <span class="quiet">
      {rule.pairs.length > 0 ? plural(rule.pairs.length, 'pair') : 'choose pairs'}
    </span>
    <ChevronUp size={14} />
  {/snippet}
  <div class="stack own scrolls">
    {#if drawn.length > 0}
      <div class="row rules">
        {#each drawn as each, i (i)}
          <button class="button" aria-pressed={isSameRule(each, rule)} onclick={() => take(each)}>
            <bdi class="name clipped">{each.name}</bdi>
          </button>
        {/each}
        <button class="button" onclick={() => take({ name: unusedName(), pairs: [] })}>
          <Plus size={14} /> Another rule
        </button>
      </div>
    {/if}
    <TextEdit
      label="Name, whose first letter marks it on the board"
      value={rule.name}
      maxlength={LONGEST_OWN_NAME}
      onedit={(name, gesture) => change({ name }, gesture)}
    />
    <table>
      <caption class="quiet small">Tick the digits that may be neighbours</caption>
      <tbody>
        {#each digits as high (high)}
          <tr>
            <th scope="row">{high}</th>
            {#each digits.slice(0, high) as low (low)}
              <td>
                <button
                  role="checkbox"
                  aria-label="{low} and {high}"
                  aria-checked={allows(low, high)}
                  title="{low} and {high}"
                  onclick={() => toggle(low, high)}
                >
                  {#if allows(low, high)}<Check size={14} />{/if}
                </button>
              </td>
            {/each}
          </tr>
        {/each}
        <tr>
          <td></td>
          {#each digits as digit (digit)}<th scope="col">{digit}</th>{/each}
        </tr>
      </tbody>
    </table>
    <div class="row">
      <button class="button grow" onclick={() => change({ pairs: all })}>Tick all</button>
      <button class="button grow" onclick={() => change({ pairs: [] })}>Tick none</button>
    </div>
  </div>
</PopoverButton>

<style>
  .own {
    max-height: calc(var(--bits-floating-available-height) - 10px);
    padding: 8px;
  }

  .rules {
    flex-wrap: wrap;
    max-width: 300px;
  }

  .name {
    max-width: 110px;
  }

  table {
    align-self: center;
    border-spacing: 1px;
  }

  caption {
    padding-bottom: 4px;
    white-space: nowrap;
  }

  th,
  td {
    padding: 0;
  }

  th {
    min-width: 20px;
    font-weight: 600;
  }

  td button {
    display: grid;
    place-items: center;
    width: 24px;
    height: 24px;
    border: 1px solid var(--strong-line);
    border-radius: 5px;
  }

  td [aria-checked='true'] {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
