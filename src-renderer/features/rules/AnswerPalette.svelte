<script lang="ts">
  import { Trash2 } from '@lucide/svelte'
  import { withDesign } from '@shared/board/design'
  import { rulesOf, type Puzzle } from '@shared/kinds'
  import { answerFault } from '@shared/puzzles/house-rules'
  import { bendsRules } from '@shared/puzzles/puzzle'
  import { doc } from '@renderer/document/document.svelte'
  import DigitPad from '@renderer/families/digits/DigitPad.svelte'
  import type { PaletteProps } from '@renderer/families/editor'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'

  const { puzzle, onkey }: PaletteProps<Puzzle> = $props()

  const size = $derived(rulesOf(puzzle).play.digits?.largest(puzzle))
  const state = $derived.by(() => {
    if (!puzzle.pinned) return 'No answer yet'
    const fits = !bendsRules(puzzle, puzzle.pinned)
    return answerFault(puzzle) ?? `It ${fits ? 'obeys' : 'does not obey'} the checked rules`
  })
</script>

{#if size}<DigitPad {size} {onkey} />{/if}
<span class="quiet" aria-live="polite">{state}</span>
<IconButton
  icon={Trash2}
  label="Clear the answer"
  disabled={!puzzle.pinned}
  onclick={() => doc.edit(withDesign(puzzle, 'pinned', undefined))}
/>
