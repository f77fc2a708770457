<script lang="ts">
  import type { Step } from '@shared/puzzles/logic'
  import StepText, { type Pointing } from './StepText.svelte'

  const { step, place, pointing }: { step: Step; place?: string; pointing?: Pointing } = $props()
</script>

<div class="note" data-tone="plain">
  <p class="row">
    <strong class="grow">{step.technique}</strong>
    <span class="quiet">{step.difficulty}{place ? ` · ${place}` : ''}</span>
  </p>
  <p><StepText {step} {pointing} /></p>
</div>
