<script lang="ts">
  import type { Step } from '@shared/puzzles/logic'

  const { step }: { step: Step } = $props()
</script>

<div class="note" data-tone="plain">
  <p class="row">
    <strong class="grow">{step.technique}</strong> <span class="quiet">{step.difficulty}</span>
  </p>
  <p>{step.text}</p>
</div>
