<script lang="ts">
  import type { Step } from '@shared/puzzles/logic'

  const { step, place }: { step: Step; place?: string } = $props()
</script>

<div class="note" data-tone="plain">
  <p class="row">
    <strong class="grow">{step.technique}</strong>
    <span class="quiet">{step.difficulty}{place ? ` · ${place}` : ''}</span>
  </p>
  <p>{step.text}</p>
</div>
