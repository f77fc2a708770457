<script lang="ts">
  const { rows }: { rows: string[][] } = $props()
</script>

<dl class="keys">
  {#each rows as [keys, effect] (keys)}
    <dt><kbd>{keys}</kbd></dt>
    <dd>{effect}</dd>
  {/each}
</dl>
