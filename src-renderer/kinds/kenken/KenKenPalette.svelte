<script lang="ts">
  import { Shuffle } from '@lucide/svelte'
  import { freshSeed, Random } from '@shared/base/random'
  import { ARITHMETIC, cageAt, OPERATOR_SIGNS, resultOf } from '@shared/constraints/cage/cage'
  import { randomLatinSquare } from '@shared/families/digits/latin'
  import { hidesOperators } from '@shared/kinds/kenken'
  import { clueText, type KenKen } from '@shared/kinds/kenken/schema'
  import { live } from '@renderer/analysis/live.svelte'
  import { doc } from '@renderer/document/document.svelte'
  import ClueField from '@renderer/families/digits/ClueField.svelte'
  import DigitPad from '@renderer/families/digits/DigitPad.svelte'
  import type { PaletteProps } from '@renderer/families/editor'
  import Checkbox from '@renderer/ui/widgets/Checkbox.svelte'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'
  import { intendedOperator, withAnswer, withClue, withOperatorsHidden } from './edits'

  const { puzzle, toolId, cell, onkey }: PaletteProps<KenKen> = $props()

  const NAMES = { '+': 'Add', '-': 'Subtract', '*': 'Multiply', '/': 'Divide' }

  const cage = $derived(cageAt(puzzle.cages, cell))
  const answerDigits = $derived(
    puzzle.answer && cage?.cells.map((each) => puzzle.answer?.[each] ?? 0),
  )
  const solution = () => live.judgement?.solutions[live.solutionIndex]
  const shuffled = () => randomLatinSquare(puzzle.size, new Random(freshSeed()))

  function setAnswerFirst(isOn: boolean) {
    const answer = puzzle.cages.length > 0 ? (solution() ?? shuffled()) : shuffled()
    doc.edit(withAnswer(puzzle, isOn ? answer : undefined))
  }
</script>

{#if toolId === 'digits'}
  <DigitPad size={puzzle.size} {onkey} />
{:else}
  <div class="row">
    <ClueField
      label="Clue"
      example="12x"
      text={cage ? clueText(cage) : ''}
      disabled={puzzle.answer !== undefined}
      onclue={(clue, gesture) => doc.edit(withClue(puzzle, cell, clue), gesture)}
    />
    {#each ARITHMETIC as op (op)}
      <button
        class="button operator"
        aria-label={NAMES[op]}
        aria-pressed={cage !== undefined && intendedOperator(cage) === op}
        disabled={!cage ||
          cage.cells.length < 2 ||
          (answerDigits && resultOf(op, answerDigits) === null)}
        onclick={() => onkey(op)}
      >
        {OPERATOR_SIGNS[op]}
      </button>
    {/each}
  </div>
{/if}
<div class="row options">
  <Checkbox
    label="Hide operators"
    disabled={puzzle.cages.every(({ cells }) => cells.length === 1)}
    bind:checked={
      () => hidesOperators(puzzle),
      (hidden) => doc.edit(withOperatorsHidden(puzzle, hidden, solution()))
    }
  />
  <Checkbox label="Answer first" bind:checked={() => puzzle.answer !== undefined, setAnswerFirst} />
  <IconButton
    icon={Shuffle}
    label="Shuffle the answer"
    disabled={!puzzle.answer}
    onclick={() => doc.edit(withAnswer(puzzle, shuffled()))}
  />
</div>

<style>
  .operator {
    width: 30px;
    padding: 0;
    font-size: 16px;
  }

  .options :global(label) {
    gap: 3px;
  }
</style>
