<script lang="ts">
  const { text, searched }: { text: string; searched?: number } = $props()
</script>

<p class="quiet row">
  {text}
  {#if searched}<progress class="grow" aria-label="Search so far" value={searched}></progress>{/if}
</p>
