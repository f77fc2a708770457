<script lang="ts">
  import type { Step } from '@shared/puzzles/logic'

  /** `isAbove` keeps it clear of a cell that is low on the board. */
  const { steps, isAbove }: { steps: Step[]; isAbove: boolean } = $props()
</script>

<div class={['reasons stack boxed small', { isAbove }]} role="tooltip">
  {#each steps as step (step)}
    <p><strong>{step.technique}.</strong> {step.text}</p>
  {/each}
</div>

<style>
  .reasons {
    position: absolute;
    z-index: 2;
    bottom: 0;
    left: 50%;
    gap: 4px;
    width: min(520px, 90%);
    padding: 8px 12px;
    border-radius: var(--radius);
    box-shadow: 0 4px 16px rgb(0 0 0 / 18%);
    translate: -50%;
    pointer-events: none;
  }

  .isAbove {
    top: 0;
    bottom: auto;
  }
</style>
