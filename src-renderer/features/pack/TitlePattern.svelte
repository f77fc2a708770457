<script lang="ts">
  import { plural } from '@shared/base/words'
  import { appraisals } from '@renderer/analysis/appraisals.svelte'
  import { doc } from '@renderer/document/document.svelte'
  import Input from '@renderer/ui/widgets/Input.svelte'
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

<form class="stack tight" {onsubmit}>
  <div class="row">
    <Input
      label="Titles from a pattern"
      class="grow"
      placeholder={'Daily No. {n}'}
      bind:value={pattern}
    />
    <Input label={'First {n}'} class="short" type="number" min="0" bind:value={first} />
  </div>
  <p class="quiet small written">
    {#if pattern.trim()}The first will be “<bdi>{titleAt(0)}</bdi>”.{:else}{TITLE_FIELDS.map(
        (name) => `{${name}}`,
      ).join(' ')}{/if}
  </p>
  <button class="button" disabled={!pattern.trim()}>
    Rename {plural(doc.chosen.length, 'puzzle')}
  </button>
</form>
