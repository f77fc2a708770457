<script lang="ts">
  import type { NamedRules } from '@shared/genres/genre'
  import { rulesOf } from '@shared/kinds'
  import { blankOf } from '@shared/puzzles/puzzle'
  import { workedExample } from '@renderer/analysis/examples'
  import Thumbnail from '@renderer/ui/board/Thumbnail.svelte'

  const { genre, size = 40 }: { genre: NamedRules; size?: number } = $props()

  const blank = $derived(blankOf(genre, { width: 4, height: 4 }))
</script>

{#await workedExample(blank)}
  <Thumbnail puzzle={blank} {size} />
{:then example}
  <Thumbnail
    puzzle={example?.puzzle ?? blank}
    {size}
    filling={example && {
      values: rulesOf(example.puzzle).values(example.puzzle, example.solution),
    }}
  />
{/await}
