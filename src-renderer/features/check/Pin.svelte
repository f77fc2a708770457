<script lang="ts">
  import { Pin, PinOff } from '@lucide/svelte'
  import type { Puzzle } from '@shared/kinds'
  import { live } from '@renderer/analysis/live.svelte'
  import { doc } from '@renderer/document/document.svelte'
  import { view } from '@renderer/document/view.svelte'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'

  const { puzzle }: { puzzle: Puzzle } = $props()

  const solution = $derived(live.solutions[live.solutionIndex])
  /** A pin that the board no longer allows can only be taken out. */
  const unpins = $derived(
    puzzle.pinned !== undefined && (!live.holdsPin || live.solutionIndex === 0),
  )

  function toggle() {
    const { pinned, ...unpinned } = puzzle
    if (unpins) return doc.edit(unpinned)
    doc.edit({ ...puzzle, pinned: solution })
    live.solutionIndex = 0
    view.showSolution = true
  }
</script>

<IconButton
  icon={unpins ? PinOff : Pin}
  label="Pin this solution"
  aria-pressed={unpins}
  disabled={!unpins && !solution}
  onclick={toggle}
/>
