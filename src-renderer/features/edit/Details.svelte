<script lang="ts">
  import { memoOf } from '@shared/board/schedule'
  import { REGION_MARKS } from '@shared/draw/scene'
  import type { Puzzle } from '@shared/kinds'
  import { doc } from '@renderer/document/document.svelte'
  import { view } from '@renderer/document/view.svelte'
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'
  import TextEdit from '@renderer/ui/widgets/TextEdit.svelte'
  import SharedDetails from '../pack/SharedDetails.svelte'

  const { puzzle }: { puzzle: Puzzle } = $props()
</script>

<SharedDetails />
<TextEdit
  label="Notes, seen by players"
  multiline
  value={puzzle.notes}
  onedit={(notes, gesture) => doc.edit({ ...puzzle, notes }, gesture)}
/>
<TextEdit
  label="Memo, for you alone"
  multiline
  value={memoOf(puzzle)}
  onedit={(memo, gesture) => doc.edit({ ...puzzle, memo }, gesture)}
/>
<div class="field">
  <span>Mark regions with</span>
  <Segmented
    label="Region marks"
    options={REGION_MARKS.map((marks) => (marks === 'none' ? ([marks, 'Colour'] as const) : marks))}
    bind:value={() => view.preferences.regionMarks, (regionMarks) => view.prefer({ regionMarks })}
  />
</div>
