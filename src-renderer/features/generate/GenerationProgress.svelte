<script lang="ts">
  import { generation } from './generation.svelte'

  const { made, count }: { made: number; count: number } = $props()
</script>

<div class="row grow">
  <progress class="grow" aria-label="Puzzles made" value={made} max={count}></progress>
  <span class="quiet">{made.toLocaleString('en')} of {count.toLocaleString('en')}</span>
  <button class="button" onclick={() => generation.task.cancel()}>Cancel</button>
</div>
