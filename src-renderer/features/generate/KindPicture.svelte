<script lang="ts">
  import type { NamedRules } from '@shared/genres/genre'
  import { RULES, type KindName } from '@shared/kinds'
  import { blankOf } from '@shared/puzzles/puzzle'
  import { workedExample } from '@renderer/analysis/examples'
  import Thumbnail from '@renderer/ui/board/Thumbnail.svelte'

  const { of, size = 40 }: { of: KindName | NamedRules; size?: number } = $props()
</script>

{#if typeof of === 'string'}
  <Thumbnail {...RULES[of].examples[0]} {size} />
{:else}
  {const blank = $derived(blankOf(of, { width: 4, height: 4 }))}
  {#await workedExample(blank)}
    <Thumbnail puzzle={blank} {size} />
  {:then example}
    <Thumbnail puzzle={blank} {...example} {size} />
  {/await}
{/if}
