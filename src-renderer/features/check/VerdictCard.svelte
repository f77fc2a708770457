<script lang="ts">
  import { houseRulesOf, withCheckedRulesOnly } from '@shared/puzzles/house-rules'
  import { checkedOf, describeJudgement } from '@shared/puzzles/verdict'
  import { live } from '@renderer/analysis/live.svelte'
  import { doc } from '@renderer/document/document.svelte'
  import { focusBoard } from '@renderer/ui/board/focus'
  import { lookNameOf, VERDICT_LOOKS } from '@renderer/ui/widgets/verdict-looks'
  import VerdictIcon from '@renderer/ui/widgets/VerdictIcon.svelte'
  import GradeBadge from '../logic/GradeBadge.svelte'

  const verdict = $derived(live.judgement?.verdict ?? 'checking')
  const shown = $derived(lookNameOf(live.judgement?.verdict, doc.puzzle))
  const look = $derived(VERDICT_LOOKS[shown])
  const isUnsettled = $derived(live.judgement && checkedOf(live.judgement) === 'unknown')
  const houseRules = $derived(doc.puzzle && houseRulesOf(doc.puzzle))

  function dropUncheckedRules() {
    doc.edit(withCheckedRulesOnly(doc.selected))
    focusBoard()
  }
</script>

<div class="card" data-tone={look.tone}>
  <div class="verdict row toned" role="status" data-verdict={verdict} aria-busy={!live.judgement}>
    <VerdictIcon verdict={shown} size={28} />
    <div>
      <strong>{look.label}</strong>
      <p>
        {live.judgement ? describeJudgement(live.judgement) : 'Counting solutions…'}{shown ===
        'draft'
          ? ' so far'
          : ''}
      </p>
    </div>
  </div>
  {#if shown !== 'draft'}<span class="badge"><GradeBadge /></span>{/if}
  {#if live.isRunningLong || isUnsettled}
    <!-- One button, so that the keyboard keeps its place as the check stops and starts. -->
    <button class="button" onclick={() => (live.isRunningLong ? live.cancel() : live.keepGoing())}>
      {live.isRunningLong ? 'Cancel' : 'Keep going'}
    </button>
  {/if}
  {#if live.judgement?.checked}
    {#if houseRules}
      <!-- In full, since the rule that matters seldom comes first. -->
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <section class="house" aria-label="House rules" tabindex="0">
        <b>House rules</b>
        <p class="written">{houseRules}</p>
      </section>
    {/if}
    <button class="button" onclick={dropUncheckedRules}>There is no other rule</button>
  {/if}
</div>

<style>
  .badge {
    position: absolute;
    top: 12px;
    right: 14px;
  }

  .card {
    position: relative;
    display: grid;
    gap: 10px;
    padding: 12px 14px;
    border-radius: 12px;
    background: var(--wash);
  }

  .verdict {
    gap: 12px;
  }

  .house {
    max-height: 18vh;
    overflow-y: auto;
  }

  .house p {
    unicode-bidi: plaintext;
  }

  strong {
    font-size: 17px;
    line-height: 1.25;
  }

  p {
    color: var(--text);
  }
</style>
