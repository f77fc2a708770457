<script lang="ts">
  import { distinct } from '@shared/lists'
  import { VERDICT_LOOKS } from './verdict-looks'

  const { verdict, size }: { verdict: keyof typeof VERDICT_LOOKS; size: number } = $props()

  // Verdicts change twice with every stroke, and hiding an icon is far quicker than making one.
  let made: (typeof verdict)[] = []
  const kept = $derived((made = distinct([...made, verdict])))
</script>

{#each kept as name (name)}
  {const Icon = VERDICT_LOOKS[name].icon}
  <span style:display={name === verdict ? 'contents' : 'none'}><Icon {size} /></span>
{/each}
