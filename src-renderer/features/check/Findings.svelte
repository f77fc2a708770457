<script lang="ts">
  import { CircleAlert, TriangleAlert } from '@lucide/svelte'
  import type { Puzzle } from '@shared/kinds'
  import { warningsOf } from '@shared/puzzles/warnings'
  import { live } from '@renderer/analysis/live.svelte'
  import { pointsAt } from './spotlight'

  const { puzzle }: { puzzle: Puzzle } = $props()

  const MOST_SHOWN = 8

  const groups = $derived([
    { title: 'Problems', tone: 'bad', icon: CircleAlert, findings: live.problems },
    { title: 'Warnings', tone: 'caution', icon: TriangleAlert, findings: warningsOf(puzzle) },
  ])
</script>

{#each groups.filter(({ findings }) => findings.length > 0) as { title, tone, icon: Glyph, findings } (title)}
  <section aria-label={title} data-tone={tone}>
    <h3>{title}</h3>
    <ul class="flush">
      {#each findings.slice(0, MOST_SHOWN) as { text, cells }, i (i)}
        <li>
          <button class="list-button" {...pointsAt(cells)}><Glyph size={15} /> {text}</button>
        </li>
      {/each}
    </ul>
    {#if findings.length > MOST_SHOWN}<p class="quiet">
        and {findings.length - MOST_SHOWN} more
      </p>{/if}
  </section>
{/each}
