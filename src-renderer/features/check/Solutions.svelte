<script lang="ts">
  import { ChevronLeft, ChevronRight, Eye, Pin, PinOff } from '@lucide/svelte'
  import type { Puzzle } from '@shared/kinds'
  import { answerFault, houseRulesOf } from '@shared/puzzles/house-rules'
  import { live } from '@renderer/analysis/live.svelte'
  import { doc } from '@renderer/document/document.svelte'
  import { view } from '@renderer/document/view.svelte'
  import { run } from '@renderer/ui/commands'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'

  const { puzzle }: { puzzle: Puzzle } = $props()

  const count = $derived(live.solutions.length)

  const place = $derived.by(() => {
    const { judgement, solutionIndex } = live
    // Only the first few of many are kept.
    const hasAll = judgement?.exact && count >= judgement.count
    return hasAll ? `${solutionIndex + 1} of ${count}` : `No. ${solutionIndex + 1}`
  })

  const solution = $derived(live.solutions[live.solutionIndex])
  /** A pin that the board no longer allows can only be taken out. */
  const unpins = $derived(
    puzzle.pinned !== undefined && (!live.holdsPin || live.solutionIndex === 0),
  )

  function togglePin() {
    const { pinned, ...unpinned } = puzzle
    if (unpins) return doc.edit(unpinned)
    doc.edit({ ...puzzle, pinned: solution })
    live.solutionIndex = 0
    view.showSolution = true
  }

  function step(by: number) {
    if (view.showSolution) live.solutionIndex = (live.solutionIndex + by + count) % count
    view.showSolution = true
  }
</script>

<div class="row">
  <button
    class="button grow"
    aria-label="Show solution"
    aria-pressed={view.showSolution}
    onclick={() => run('toggleSolution')}
  >
    <Eye size={15} />
    Solution
  </button>
  {#if count > 1}<IconButton
      icon={ChevronLeft}
      label="Previous solution"
      onclick={() => step(-1)}
    />
    <span class="quiet figures">{place}</span>
    <IconButton icon={ChevronRight} label="Next solution" onclick={() => step(1)} />{/if}
  <IconButton
    icon={unpins ? PinOff : Pin}
    label="Pin this solution"
    aria-pressed={unpins}
    disabled={!unpins && !solution}
    onclick={togglePin}
  />
</div>
{#if puzzle.pinned && !live.holdsPin}
  <p class="note" data-tone="caution">
    {houseRulesOf(puzzle)
      ? `${answerFault(puzzle) ?? 'The pinned solution breaks the checked rules'}.`
      : 'The pinned solution no longer fits. Repairs bring it back.'}
  </p>
{/if}

<style>
  .row {
    gap: 2px;
  }

  span {
    min-width: 44px;
    text-align: center;
    white-space: nowrap;
  }
</style>
