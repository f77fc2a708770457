<script lang="ts">
  import { Eye, EyeOff } from '@lucide/svelte'
  import { capitalized } from '@shared/base/words'
  import type { Puzzle } from '@shared/kinds'
  import { isBarelyStarted } from '@shared/puzzles/advice'
  import { live } from '@renderer/analysis/live.svelte'
  import { soFar } from '@renderer/analysis/so-far.svelte'
  import { view } from '@renderer/document/view.svelte'
  import { editorOf } from '@renderer/kinds'
  import { AMBIGUOUS_COLOUR, UNDECIDED_COLOUR } from '@renderer/ui/board/ambiguity'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'
  import { coauthor } from './coauthor.svelte'
  import { pointsAt } from './spotlight'

  const { puzzle }: { puzzle: Puzzle } = $props()

  /** More would push the repairs out of a small window. */
  const MOST_PARTS = 6

  const { value: explanation, error, isWorking, hasStarted } = $derived(coauthor.explanation)
  const { showsFlaws } = $derived(view.preferences)
  const heading = $derived(
    live.judgement?.verdict === 'none' ? 'Why it is impossible' : 'Where it is ambiguous',
  )
  const legend = $derived.by(() => {
    const { undecided = '? Not decided', ...proved } = editorOf(puzzle).ambiguity.legend
    const isOpen = explanation?.ambiguity?.undecided.some(Boolean)
    return Object.entries(isOpen ? { ...proved, undecided } : proved)
  })
</script>

{#if hasStarted}
  <section aria-label={heading}>
    <div class="row">
      <h3 class="grow">{heading}</h3>
      <IconButton
        icon={showsFlaws ? Eye : EyeOff}
        label={showsFlaws ? 'Hide on the board' : 'Show on the board'}
        onclick={() => view.prefer({ showsFlaws: !showsFlaws })}
      />
    </div>
    <p class={{ quiet: !explanation }}>
      {explanation?.text ?? (error ? `The search failed: ${error}.` : 'Looking…')}
    </p>
    {#if explanation?.clash}
      {const { parts, minimal, rules = [] } = $derived(explanation.clash)}
      <ul>
        {#each parts.slice(0, MOST_PARTS) as { text, cells }, i (i)}
          <li>
            <button class="part toned" data-tone="bad" {...pointsAt(cells)}>
              {capitalized(text)}
            </button>
          </li>
        {/each}
        {#if parts.length > MOST_PARTS}<li class="quiet">
            and {parts.length - MOST_PARTS} more
          </li>{/if}
        {#if !minimal && !isWorking}<li class="quiet">
            Fewer of these may be enough to clash.
          </li>{/if}
      </ul>
      {#if rules.length > 0}
        <p class="quiet small usage rules">
          Under {rules.length > 1 ? 'these rules' : 'this rule'}: {rules.join(' ')}
        </p>
      {/if}
    {:else if explanation?.ambiguity && soFar.isOn}
      <p class="quiet small usage">The board is showing the logic so far, from the Logic tab.</p>
    {:else if explanation?.ambiguity && isBarelyStarted(explanation.ambiguity)}
      <p class="quiet small usage">
        Nearly all is still open, so the board shows only what is narrowed down.
      </p>
    {:else if explanation?.ambiguity && showsFlaws}
      <ul class="quiet" style:--ambiguous={AMBIGUOUS_COLOUR} style:--undecided={UNDECIDED_COLOUR}>
        {#each legend as [swatch, meaning] (swatch)}
          <li class="row"><i class="dot {swatch}"></i>{meaning}</li>
        {/each}
      </ul>
      {const usage = $derived(explanation.ambiguity.usage)}
      {#if usage && usage.of > 2}
        <p class="quiet small usage">
          A stronger mark is used more often{usage.isSample ? `, in a sample of ${usage.of}` : ''}.
        </p>
      {/if}
    {/if}
  </section>
{/if}

<style>
  section > .row {
    margin: -6px -6px -4px 0;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px;
    margin-top: 6px;
    font-size: 12px;
  }

  .usage {
    margin-top: 2px;
  }

  .rules {
    margin-top: 6px;
  }

  ul.quiet {
    column-gap: 12px;
  }

  .part {
    padding: 4px 9px;
    border-radius: 12px;
    background: var(--wash);
    text-align: left;
  }

  .always {
    background: light-dark(#2f3fc4, #7c89f5);
  }

  .sometimes {
    background: var(--ambiguous);
  }

  .never {
    display: none;
  }

  .undecided {
    background: var(--undecided);
  }
</style>
