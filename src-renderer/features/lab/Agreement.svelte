<script lang="ts">
  const { text, disagreements }: { text: string; disagreements: string[] } = $props()

  const MOST_SHOWN = 6
</script>

{#if disagreements.length > 0}
  <div class="agreement" role="alert" data-tone="bad">
    <strong class="toned">{text}</strong>
    <ul>
      {#each disagreements.slice(0, MOST_SHOWN) as line, i (i)}
        <li>{line}</li>
      {/each}
    </ul>
    {#if disagreements.length > MOST_SHOWN}
      <p>and {disagreements.length - MOST_SHOWN} more</p>
    {/if}
    <p>This is a fault in Regent. Trust none of these verdicts.</p>
  </div>
{:else}
  <p class="agreement" data-tone="plain">{text}.</p>
{/if}

<style>
  .agreement {
    padding: 6px 10px;
    border-radius: var(--radius);
    background: var(--wash);
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
