<script lang="ts">
  import { Trash2 } from '@lucide/svelte'
  import { square } from '@shared/base/grid'
  import { constraintRules } from '@shared/constraints'
  import { describeConstraint } from '@shared/constraints/lists'
  import type { Puzzle } from '@shared/kinds'
  import { doc } from '@renderer/document/document.svelte'
  import { toolState } from '@renderer/document/tool-state.svelte'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'
  import BoardRules from './BoardRules.svelte'
  import { chosenOn, withClue, without, type Constrained } from './edits'
  import TypePicker from './TypePicker.svelte'

  const { puzzle }: { puzzle: Puzzle & Constrained } = $props()

  const chosen = $derived(chosenOn(puzzle, toolState))
  const clue = $derived(chosen && constraintRules(chosen).clue)
  /** What is being typed stays as it is written until the field is left. */
  let written = $state<string>()

  function write(text: string) {
    written = text
    if (chosen)
      doc.edit(
        withClue(puzzle, chosen, text.replace(/\D+/g, ' ').trim()),
        `clue ${toolState.chosen}`,
      )
  }
</script>

<TypePicker />
<BoardRules {puzzle} />
{#if chosen}
  {#if clue}
    <label class="row">
      <span class="quiet">{clue.label}</span>
      <input
        inputmode="numeric"
        data-in-pack
        bind:value={() => written ?? clue.text(chosen, puzzle.size), write}
        onblur={() => (written = undefined)}
      />
    </label>
  {/if}
  <IconButton
    icon={Trash2}
    label="Remove {describeConstraint(square(puzzle.size), chosen).text}"
    onclick={() => doc.edit(without(puzzle, [chosen]))}
  />
{/if}

<style>
  input {
    width: 64px;
  }
</style>
