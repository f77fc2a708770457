<script lang="ts">
  import { Plus, X } from '@lucide/svelte'
  import { capitalized, plural } from '@shared/base/words'
  import { RULES } from '@shared/kinds'
  import type { GenerateRequest } from '@shared/puzzles/generation'
  import { DIFFICULTIES } from '@shared/puzzles/logic'
  import { MAX_PACK_PUZZLES } from '@shared/puzzles/pack'
  import {
    detailsFor,
    FIELD_NAMES,
    lengthOf,
    seriesFault,
    slotsOf,
    type Series,
  } from '@shared/puzzles/series'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'

  let { series = $bindable(), request }: { series: Series; request: GenerateRequest } = $props()

  const count = { type: 'number', required: true, min: 1, max: MAX_PACK_PUZZLES }
  const { label, generator } = $derived(RULES[request.kind])

  const summary = $derived.by(() => {
    const length = lengthOf(series)
    if (!(length > 0 && length <= MAX_PACK_PUZZLES)) return ''
    const fault = seriesFault(series)
    if (fault) return `${fault}.`
    const slots = slotsOf(series, request.size)
    const [first, last] = [slots[0], slots[slots.length - 1]].map(
      (slot) => detailsFor(series, slot, label).title,
    )
    return `${plural(length, 'puzzle')}${first ? `, from “${first}” to “${last}”` : ''}.`
  })

  function addPart() {
    series.parts.push({ ...series.parts[series.parts.length - 1] })
  }
</script>

<div class="parts" role="group" aria-label="Parts of the series">
  {#each ['How many', 'Difficulty', 'Size', 'Chapter', ''] as heading (heading)}
    <span class="quiet" aria-hidden="true">{heading}</span>
  {/each}
  {#each series.parts as part, i (part)}
    <input {...count} aria-label="How many in part {i + 1}" bind:value={part.count} />
    <select aria-label="Difficulty of part {i + 1}" bind:value={part.difficulty}>
      {#each DIFFICULTIES as level (level)}<option value={level}>
          {capitalized(level)}
        </option>{/each}
    </select>
    <select
      aria-label="Size of part {i + 1}"
      bind:value={
        () => part.size ?? request.size,
        (size) => (part.size = size === request.size ? undefined : size)
      }
    >
      {#each generator.sizes as size (size)}<option value={size}>{size} × {size}</option>{/each}
    </select>
    <input aria-label="Chapter of part {i + 1}" placeholder="None" bind:value={part.chapter} />
    <IconButton
      icon={X}
      label="Remove part {i + 1}"
      disabled={series.parts.length === 1}
      onclick={() => series.parts.splice(i, 1)}
    />
  {/each}
</div>
<div class="row">
  <button type="button" class="button" onclick={addPart}><Plus size={15} /> Add a part</button>
  <label class="row grow rounds">
    Rounds of this plan <input {...count} bind:value={series.rounds} />
  </label>
</div>
<div class="naming">
  <label class="field">
    <span>Titles</span>
    <input placeholder="None" spellcheck="false" bind:value={series.title} />
  </label>
  <label class="field">
    <span>First date</span>
    <input type="date" max="9999-12-31" bind:value={series.firstDate} />
  </label>
  <label class="field">
    <span>Days apart</span>
    <input {...count} max="366" disabled={!series.firstDate} bind:value={series.daysApart} />
  </label>
  <p class="quiet">Titles and chapters can use {FIELD_NAMES.join(' ')}</p>
</div>
<p aria-live="polite">{summary}</p>

<style>
  .parts {
    display: grid;
    grid-template-columns: 76px 104px 96px 1fr 30px;
    gap: 4px 8px;
  }

  .naming {
    display: grid;
    grid-template-columns: 1fr 140px 76px;
    gap: 4px 8px;
  }

  .quiet {
    font-size: 12px;
  }

  .naming p {
    grid-column: 1 / -1;
  }

  .rounds {
    justify-content: flex-end;
  }

  .rounds input {
    width: 76px;
  }
</style>
