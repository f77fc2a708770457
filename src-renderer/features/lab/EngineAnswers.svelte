<script lang="ts">
  import { isTimeout } from '@shared/jobs/check'
  import type { Answer } from '@shared/lab/agreement'
  import { duration } from '@shared/lab/figures'
  import { describeConsensus, type Verification } from '@shared/lab/verify'
  import { checkedOf, describeJudgement, ENGINE_NAMES } from '@shared/puzzles/verdict'
  import { VERDICT_LOOKS } from '@renderer/ui/widgets/verdict-looks'
  import Agreement from './Agreement.svelte'

  const { answers, disagreements, running }: Verification & { running: boolean } = $props()

  function labelOf(answer: Answer): string {
    const { count, exact } = answer
    const verdict = checkedOf(answer)
    if (verdict === 'unknown') return isTimeout(answer) ? 'Timed out' : 'Failed'
    const { label } = VERDICT_LOOKS[verdict]
    if (answer.checked) return `${label} under the checked rules`
    return verdict === 'multiple' ? `${label} (${count}${exact ? '' : '+'})` : label
  }

  /** In a small window the table starts below the fold. */
  function reveal(table: HTMLElement) {
    if (running) table.scrollIntoView()
  }

  function pendingLabel(index: number): string {
    if (!running) return 'Cancelled'
    return index === answers.length ? 'Solving…' : 'Waiting'
  }
</script>

{#if !running || disagreements.length > 0}
  <Agreement text={describeConsensus({ answers, disagreements })} {disagreements} />
{/if}
<table class="figures" aria-label="Each engine’s answer" aria-busy={running} {@attach reveal}>
  <tbody>
    {#each ENGINE_NAMES as engine, i (engine)}
      {const answer = $derived(answers.at(i))}
      <tr>
        <th scope="row">{engine}</th>
        <td
          class="toned"
          data-tone={VERDICT_LOOKS[answer?.verdict ?? 'checking'].tone}
          title={answer && describeJudgement(answer)}
        >
          {answer ? labelOf(answer) : pendingLabel(i)}
        </td>
        <td class="time quiet">{answer ? duration(answer.ms) : ''}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }

  th {
    width: 32%;
    font-weight: 400;
    text-align: left;
  }

  th,
  td {
    padding: 2px 0;
  }

  .time {
    text-align: right;
  }
</style>
