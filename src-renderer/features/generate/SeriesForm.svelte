<script lang="ts">
  import { Plus, X } from '@lucide/svelte'
  import { plural } from '@shared/base/words'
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
  import Input from '@renderer/ui/widgets/Input.svelte'
  import { squareSizes } from '@renderer/ui/widgets/options'
  import Select from '@renderer/ui/widgets/Select.svelte'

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
    <span class="quiet small" aria-hidden="true">{heading}</span>
  {/each}
  {#each series.parts as part, i (part)}
    <input {...count} aria-label="How many in part {i + 1}" bind:value={part.count} />
    <Select
      aria-label="Difficulty of part {i + 1}"
      options={DIFFICULTIES}
      bind:value={part.difficulty}
    />
    <Select
      options={squareSizes(generator.sizes)}
      aria-label="Size of part {i + 1}"
      bind:value={
        () => part.size ?? request.size,
        (size) => (part.size = size === request.size ? undefined : size)
      }
    />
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
  <Input label="Titles" placeholder="None" spellcheck="false" bind:value={series.title} />
  <Input label="First date" type="date" max="9999-12-31" bind:value={series.firstDate} />
  <Input
    label="Days apart"
    {...count}
    max="366"
    disabled={!series.firstDate}
    bind:value={series.daysApart}
  />
  <p class="quiet small wide">Titles and chapters can use {FIELD_NAMES.join(' ')}</p>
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

  .rounds {
    justify-content: flex-end;
  }

  .rounds input {
    width: 76px;
  }
</style>
