<script lang="ts">
  import { plural } from '@shared/base/words'
  import { appraisals } from '@renderer/analysis/appraisals.svelte'
  import { doc } from '@renderer/document/document.svelte'
  import { browser } from './browser.svelte'
  import { TITLE_FIELDS, titleFrom, withDetail } from './details'

  let pattern = $state('')
  let first = $state<number | null>(1)

  const titleAt = (place: number, index = browser.chosen[place]) =>
    titleFrom(
      pattern,
      { puzzle: doc.entries[index].puzzle, facts: appraisals.all[index] },
      (first ?? 1) + place,
    )

  function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    browser.editChosen((puzzle, place) => withDetail(puzzle, 'title', titleAt(place)))
  }
</script>

<form class="stack" {onsubmit}>
  <div class="row">
    <label class="field grow">
      <span>Titles from a pattern</span>
      <input placeholder={'Daily No. {n}'} bind:value={pattern} />
    </label>
    <label class="field first">
      <span>First {'{n}'}</span>
      <input type="number" min="0" bind:value={first} />
    </label>
  </div>
  <p class="quiet">
    {#if pattern.trim()}The first will be “<bdi>{titleAt(0)}</bdi>”.{:else}{TITLE_FIELDS.map(
        (name) => `{${name}}`,
      ).join(' ')}{/if}
  </p>
  <button class="button" disabled={!pattern.trim()}>
    Rename {plural(doc.chosen.length, 'puzzle')}
  </button>
</form>

<style>
  form {
    gap: 6px;
  }

  .first {
    width: 72px;
  }

  p {
    font-size: 12px;
    overflow-wrap: anywhere;
  }
</style>
