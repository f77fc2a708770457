<script lang="ts">
  import { CircleAlert, TriangleAlert } from '@lucide/svelte'
  import type { Puzzle } from '@shared/kinds'
  import { warningsOf } from '@shared/puzzles/warnings'
  import { live } from '@renderer/analysis/live.svelte'
  import FindingList from './FindingList.svelte'

  const { puzzle }: { puzzle: Puzzle } = $props()

  const groups = $derived([
    { title: 'Problems', tone: 'bad', icon: CircleAlert, findings: live.problems },
    { title: 'Warnings', tone: 'caution', icon: TriangleAlert, findings: warningsOf(puzzle) },
  ])
</script>

{#each groups.filter(({ findings }) => findings.length > 0) as group (group.title)}
  <section aria-label={group.title} data-tone={group.tone}>
    <h3>{group.title}</h3>
    <FindingList findings={group.findings} icon={group.icon} />
  </section>
{/each}
