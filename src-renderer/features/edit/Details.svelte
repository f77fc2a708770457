<script lang="ts">
  import { capitalized } from '@shared/base/words'
  import { withDesign } from '@shared/board/design'
  import { memoOf, textOf } from '@shared/board/schedule'
  import { REGION_MARKS } from '@shared/draw/scene'
  import { rulesOf, type Puzzle } from '@shared/kinds'
  import { doc } from '@renderer/document/document.svelte'
  import { view } from '@renderer/document/view.svelte'
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'
  import TextEdit from '@renderer/ui/widgets/TextEdit.svelte'
  import SharedDetails from './SharedDetails.svelte'

  const { puzzle }: { puzzle: Puzzle } = $props()
</script>

<section>
  <h3>Rules</h3>
  <p class="quiet">{rulesOf(puzzle).instructions(puzzle)}</p>
</section>
<label class="field">
  <span>House rules, which Regent cannot check</span>
  <TextEdit
    multiline
    value={textOf(puzzle.houseRules)}
    onedit={(text, gesture) => doc.edit(withDesign(puzzle, 'houseRules', text), gesture)}
  />
</label>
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
