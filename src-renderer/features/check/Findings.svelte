<script lang="ts">
  import { CircleAlert, TriangleAlert } from '@lucide/svelte'
  import type { Puzzle } from '@shared/kinds'
  import { warningsOf } from '@shared/puzzles/warnings'
  import { live } from '@renderer/analysis/live.svelte'
  import { view } from '@renderer/document/view.svelte'
  import { spotlights } from './spotlight'

  const { puzzle }: { puzzle: Puzzle } = $props()

  const MOST_SHOWN = 8

  const groups = $derived([
    { title: 'Problems', tone: 'bad', icon: CircleAlert, findings: live.problems },
    { title: 'Warnings', tone: 'caution', icon: TriangleAlert, findings: warningsOf(puzzle) },
  ])
</script>

{#each groups.filter(({ findings }) => findings.length > 0) as group (group.title)}
  <section aria-label={group.title} data-tone={group.tone}>
    <h3>{group.title}</h3>
    <ul class="flush">
      {#each group.findings.slice(0, MOST_SHOWN) as { text, cells }, i (i)}
        <li>
          <button
            class="list-button"
            {...spotlights(cells)}
            onclick={() => (view.cursor = cells[0] ?? view.cursor)}
          >
            <group.icon size={15} />
            {text}
          </button>
        </li>
      {/each}
    </ul>
    {#if group.findings.length > MOST_SHOWN}
      <p class="quiet">and {group.findings.length - MOST_SHOWN} more</p>
    {/if}
  </section>
{/each}
