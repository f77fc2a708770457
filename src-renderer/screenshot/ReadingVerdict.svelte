<script lang="ts">
  import { checkPuzzle } from '@shared/check'
  import type { Puzzle } from '@shared/kinds'
  import { boardKey } from '@shared/puzzle'
  import { describeJudgement, type Judgement } from '@shared/verdict'
  import { runJob } from '../bridge'
  import { VERDICT_LOOKS } from '../panels/verdict-looks'
  import { Insight } from '../state/insight.svelte'
  import { COUNT_CAP } from '../state/live.svelte'

  const { puzzle, problem }: { puzzle: Puzzle; problem?: string } = $props()

  const options = { engine: 'auto', limit: COUNT_CAP, keep: 0, timeoutMs: 5000 } as const
  const judgement = new Insight<Judgement>(
    () => boardKey(puzzle),
    ({ signal }) => checkPuzzle(runJob, { puzzle, options }, { signal }),
  )
  judgement.follow()

  const look = $derived(VERDICT_LOOKS[judgement.value?.verdict ?? 'checking'])
  const summary = $derived(
    judgement.value ? describeJudgement(judgement.value) : 'Counting solutions…',
  )
</script>

<div class="note row" data-tone={look.tone} aria-live="polite">
  <look.icon size={20} color="var(--tone)" />
  <p class="grow"><strong>{look.label}</strong> · {problem ?? summary}</p>
</div>

<style>
  .note {
    gap: 9px;
  }

  strong {
    color: var(--tone);
  }
</style>
