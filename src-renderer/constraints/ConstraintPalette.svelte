<script lang="ts">
  import { Trash2 } from '@lucide/svelte'
  import { constraintRules, CONSTRAINTS, isOwn } from '@shared/constraints'
  import { describeConstraint } from '@shared/constraints/lists'
  import { gridOf } from '@shared/puzzles/puzzle'
  import { doc } from '@renderer/document/document.svelte'
  import { toolState } from '@renderer/document/tool-state.svelte'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'
  import BoardRules from './BoardRules.svelte'
  import {
    chosenOn,
    digitsOn,
    inHand,
    withClue,
    without,
    type Constrained,
    type Offered,
  } from './edits'
  import OwnRuleButton from './OwnRuleButton.svelte'
  import TypePicker from './TypePicker.svelte'

  const { puzzle, offered = CONSTRAINTS }: { puzzle: Constrained; offered?: Offered } = $props()

  const chosen = $derived(chosenOn(puzzle, toolState))
  const clue = $derived(chosen && constraintRules(chosen).clue)
  /** What is being typed stays as it is written until the field is left. */
  let written = $state<string>()

  function write(text: string) {
    written = text
    const figures = text.replace(/\D+/g, ' ').trim()
    if (chosen) doc.edit(withClue(puzzle, chosen, figures), `clue ${toolState.chosen}`)
  }
</script>

<TypePicker {offered} />
{#if inHand(offered, toolState).own || (chosen && isOwn(chosen))}<OwnRuleButton {puzzle} />{/if}
<BoardRules {puzzle} {offered} />
{#if chosen}
  {#if clue}
    <label class="row">
      <span class="quiet">{clue.label}</span>
      <input
        class="short"
        inputmode="numeric"
        data-in-pack
        bind:value={() => written ?? clue.text(chosen, digitsOn(puzzle)), write}
        onblur={() => (written = undefined)}
      />
    </label>
  {/if}
  <IconButton
    icon={Trash2}
    label="Remove {describeConstraint(gridOf(puzzle), chosen).text}"
    onclick={() => doc.edit(without(puzzle, [chosen]))}
  />
{/if}
