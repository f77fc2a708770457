<script lang="ts">
  import type { MarkedCells } from '@shared/puzzles/advice'
  import type { Query } from '@renderer/analysis/query.svelte'
  import { view } from '@renderer/document/view.svelte'

  interface Props {
    label: string
    preference: 'showsStrokes' | 'showsRedundant'
    marks: Query<MarkedCells>
  }

  const { label, preference, marks }: Props = $props()

  const tally = $derived.by(() => {
    if (marks.error) return 'failed'
    if (!marks.value) return marks.isWorking ? '…' : ''
    const { cells, clues = cells, complete } = marks.value
    const count = clues.length
    return complete ? count || 'none' : `${count} found in time`
  })
</script>

<label class="row">
  <input
    type="checkbox"
    bind:checked={() => view.preferences[preference], (on) => view.prefer({ [preference]: on })}
  />
  <span class="grow">{label}</span>
  <span class="quiet">{tally}</span>
</label>
