<script lang="ts">
  import { VERDICT_LOOKS } from './verdict-looks'

  const { verdict, size }: { verdict: keyof typeof VERDICT_LOOKS; size: number } = $props()

  // Verdicts change twice with every stroke, and hiding an icon is far quicker than making one.
  const made: (typeof verdict)[] = []
  const kept = $derived.by(() => {
    if (!made.includes(verdict)) made.push(verdict)
    return [...made]
  })
</script>

{#each kept as name (name)}
  {const Icon = VERDICT_LOOKS[name].icon}
  <span style:display={name === verdict ? 'contents' : 'none'}><Icon {size} /></span>
{/each}
