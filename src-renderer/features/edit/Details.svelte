<script lang="ts">
  import { capitalized } from '@shared/base/words'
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
<label class="field">
  <span>Notes, seen by players</span>
  <TextEdit
    multiline
    value={puzzle.notes}
    onedit={(notes, gesture) => doc.edit({ ...puzzle, notes }, gesture)}
  />
</label>
<label class="field">
  <span>Memo, for you alone</span>
  <TextEdit
    multiline
    value={memoOf(puzzle)}
    onedit={(memo, gesture) => doc.edit({ ...puzzle, memo }, gesture)}
  />
</label>
<div class="field">
  <span>Mark regions with</span>
  <Segmented
    label="Region marks"
    options={REGION_MARKS.map((marks) => [marks, marks === 'none' ? 'Colour' : capitalized(marks)])}
    bind:value={() => view.preferences.regionMarks, (regionMarks) => view.prefer({ regionMarks })}
  />
</div>
