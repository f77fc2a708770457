<script lang="ts">
  import { Trash2 } from '@lucide/svelte'
  import { withDesign } from '@shared/board/design'
  import type { Puzzle } from '@shared/kinds'
  import { doc } from '@renderer/document/document.svelte'
  import type { PaletteProps } from '@renderer/families/editor'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'
  import { starting } from './starting.svelte'

  const { puzzle }: PaletteProps<Puzzle> = $props()
</script>

<Segmented
  label="What to mark"
  options={{ opening: 'First deductions', crux: 'Hardest step' }}
  bind:value={starting.mark}
/>
<IconButton
  icon={Trash2}
  label="Clear these marks"
  disabled={puzzle[starting.mark] === undefined}
  onclick={() => doc.edit(withDesign(puzzle, starting.mark, undefined))}
/>
