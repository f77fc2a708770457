<script lang="ts">
  import { checkPuzzle } from '@shared/jobs/check'
  import type { Puzzle } from '@shared/kinds'
  import { boardKey } from '@shared/puzzles/puzzle'
  import { describeJudgement, type Judgement } from '@shared/puzzles/verdict'
  import { COUNT_CAP } from '@renderer/analysis/live.svelte'
  import { Query } from '@renderer/analysis/query.svelte'
  import { runJob } from '@renderer/bridge'
  import { VERDICT_LOOKS } from '@renderer/ui/widgets/verdict-looks'

  const { puzzle, problem }: { puzzle: Puzzle; problem?: string } = $props()

  const options = { engine: 'auto', limit: COUNT_CAP, keep: 0, timeoutMs: 5000 } as const
  const judgement = new Query<Judgement>(
    () => boardKey(puzzle),
    ({ signal }) => checkPuzzle(runJob, { puzzle, options }, { signal }),
  ).follow()

  const look = $derived(VERDICT_LOOKS[judgement.value?.verdict ?? 'checking'])
  const summary = $derived(
    judgement.value ? describeJudgement(judgement.value) : 'Counting solutions…',
  )
</script>

<div class="note row" data-tone={look.tone} aria-live="polite">
  <look.icon size={20} color="var(--tone)" />
  <p class="grow"><strong class="toned">{look.label}</strong> · {problem ?? summary}</p>
</div>
