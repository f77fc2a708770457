<script lang="ts">
  import { captionOf, titleOf } from '@shared/puzzle'
  import Thumbnail from '../board/Thumbnail.svelte'
  import type { Entry } from '../state/document.svelte'
  import { survey } from '../state/survey.svelte'
  import { VERDICT_LOOKS } from './verdict-looks'

  const { entry, number }: { entry: Entry; number: number } = $props()

  const puzzle = $derived(entry.puzzle)
  const verdict = $derived(survey.verdictOf(entry) ?? 'checking')
  const look = $derived(VERDICT_LOOKS[verdict])
</script>

<Thumbnail {puzzle} size={56} />
<div class="grow">
  <p class="clipped"><span class="quiet">{number}</span> <strong>{titleOf(puzzle)}</strong></p>
  {#if puzzle.title?.trim()}<p class="small quiet clipped">{captionOf(puzzle)}</p>{/if}
  <p class="small row" data-tone={look.tone} data-badge={verdict}>
    <look.icon size={13} />
    {look.label}
  </p>
</div>

<style>
  .small {
    font-size: 12px;
  }

  .row {
    gap: 4px;
    color: var(--tone);
  }
</style>
