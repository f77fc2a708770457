<script lang="ts">
  import { untrack } from 'svelte'
  import { IMAGE_NAMES, IMAGE_SIZES } from '@shared/publish/options'
  import { IMAGE_FORMATS, TEXT_FORMATS } from '@shared/puzzles/format-names'
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'
  import Select from '@renderer/ui/widgets/Select.svelte'
  import BookForm from './BookForm.svelte'
  import type { Exporting } from './exporting.svelte'
  import InkField from './InkField.svelte'
  import PageForm from './PageForm.svelte'
  import SheetForm from './SheetForm.svelte'
  import Switches from './Switches.svelte'

  const { exporting }: { exporting: Exporting } = $props()

  const { choices } = $derived(exporting)
</script>

{#if choices.form === 'book'}
  <BookForm {exporting} />
{:else if choices.form === 'worksheet' || choices.form === 'board'}
  <SheetForm {choices} />
{:else if choices.form === 'page'}
  <PageForm {exporting} />
{:else if choices.form === 'images'}
  <Segmented
    label="Files"
    options={{ zip: 'Zip', sheet: 'One image' }}
    bind:value={choices.bundle}
  />
  <Segmented
    label="Image format"
    options={IMAGE_FORMATS.map((format) => [format, format.toUpperCase()] as const)}
    bind:value={choices.bound.images}
  />
  <InkField {choices} />
  <div class="fields">
    <label class="field">
      <span>Longer side, in pixels</span>
      <input
        type="number"
        placeholder="Automatic"
        {...IMAGE_SIZES}
        oninput={({ currentTarget: field }) =>
          choices.set({ imageSize: (field.validity.valid && field.valueAsNumber) || undefined })}
        defaultValue={untrack(() => choices.options.imageSize)}
      />
    </label>
    {#if choices.bundle === 'zip'}
      <Select label="Name files by" options={IMAGE_NAMES} bind:value={choices.bound.imageNames} />
    {/if}
  </div>
  {#if choices.bundle === 'zip'}
    <Switches {choices} labels={{ answers: 'Answers' }} />
    <p class="quiet">An image for each puzzle and each answer, listed in a CSV manifest.</p>
  {:else}
    <Switches {choices} labels={{ solved: 'Show the answers' }} />
  {/if}
{:else}
  <Select
    label="Format"
    options={exporting.formats.map((name) => [name, TEXT_FORMATS[name].label] as const)}
    bind:value={choices.format}
  />
  <p class="quiet">For other programs. Drafts are written as they are, without proof.</p>
{/if}
