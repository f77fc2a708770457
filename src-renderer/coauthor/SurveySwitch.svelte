<script lang="ts">
  import type { CellSurvey } from '@shared/coauthor'
  import type { Insight } from '../state/insight.svelte'
  import { view } from '../state/view.svelte'

  interface Props {
    label: string
    preference: 'showsStrokes' | 'showsRedundant'
    survey: Insight<CellSurvey>
  }

  const { label, preference, survey }: Props = $props()

  const tally = $derived.by(() => {
    if (survey.error) return 'failed'
    if (!survey.value) return survey.isWorking ? '…' : ''
    const { cells, complete } = survey.value
    return complete ? cells.length || 'none' : `${cells.length} found in time`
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
