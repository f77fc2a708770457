<script lang="ts">
  import { COVER_DESIGNS } from '@shared/publish/options'
  import { PAPERS } from '@shared/publish/print-rules'
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'
  import type { Choices } from './choices.svelte'
  import TextField from './TextField.svelte'

  const { choices }: { choices: Choices } = $props()

  const { coverDesign, coverColour, paper, blurb } = $derived(choices.options)
</script>

<div class="field">
  <span>Design</span>
  <Segmented
    label="Design"
    options={Object.entries(COVER_DESIGNS) as [keyof typeof COVER_DESIGNS, string][]}
    bind:value={() => coverDesign, (coverDesign) => choices.set({ coverDesign })}
  />
</div>
<div class="fields">
  <label class="field">
    <span>Paper inside</span>
    <select bind:value={() => paper, (paper) => choices.set({ paper })}>
      {#each Object.entries(PAPERS) as [name, label] (name)}
        <option value={name}>{label}</option>
      {/each}
    </select>
  </label>
  <label class="field">
    <span>Colour</span>
    <input
      type="color"
      bind:value={() => coverColour, (coverColour) => choices.set({ coverColour })}
    />
  </label>
</div>
<TextField label="Blurb" rows={7} bind:value={() => blurb, (blurb) => choices.set({ blurb })} />
<p class="quiet">
  The spine follows from the pages, so make the cover last. It carries the title once it is wide
  enough, from about 100 pages, or 120 with accents. The white box is left for the printer’s
  barcode.
</p>

<style>
  input[type='color'][type] {
    width: 100%;
    padding: 2px 4px;
  }
</style>
