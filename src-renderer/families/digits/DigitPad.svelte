<script lang="ts">
  import { Delete } from '@lucide/svelte'
  import { range } from '@shared/base/lists'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'

  const {
    from = 1,
    size,
    onkey,
  }: { from?: number; size: number; onkey(key: string): void } = $props()
</script>

<div class={['row centred', size > 10 && 'two-rows']} role="group" aria-label="Digits">
  {#each range(size - from + 1, from) as digit (digit)}
    <button class="button" onclick={() => onkey(String(digit))}>{digit}</button>
  {/each}
  <IconButton icon={Delete} label="Clear the cell" onclick={() => onkey('Delete')} />
</div>

<style>
  .row {
    flex-wrap: wrap;
    gap: 4px;
  }

  .two-rows {
    max-width: 304px;
  }

  .button {
    width: 30px;
    padding: 0;
    font-weight: 600;
  }
</style>
