<script lang="ts">
  import { IMAGE_FORMATS, TEXT_FORMAT_NAMES, TEXT_FORMATS } from '@shared/puzzles/format-names'
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'
  import BookForm from './BookForm.svelte'
  import type { Exporting } from './exporting.svelte'
  import InkField from './InkField.svelte'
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
  <p>One HTML file that plays these puzzles offline, on a phone or a desktop.</p>
  <p class="quiet">It remembers each player’s progress. Put it on any site, or send it as it is.</p>
{:else if choices.form === 'images'}
  <Segmented
    label="Files"
    options={[
      ['zip', 'Zip'],
      ['sheet', 'One image'],
    ]}
    bind:value={() => choices.bundle, (bundle) => choices.turnTo({ bundle })}
  />
  <Segmented
    label="Image format"
    options={IMAGE_FORMATS.map((format) => [format, format.toUpperCase()])}
    bind:value={() => choices.options.images, (images) => choices.set({ images })}
  />
  <InkField {choices} />
  {#if choices.bundle === 'zip'}
    <Switches {choices} labels={{ answers: 'Answers' }} />
    <p class="quiet">An image for each puzzle and each answer, listed in a CSV manifest.</p>
  {:else}
    <Switches {choices} labels={{ solved: 'Show the answers' }} />
  {/if}
{:else}
  <label class="field">
    <span>Format</span>
    <select bind:value={() => choices.format, (format) => choices.turnTo({ format })}>
      {#each TEXT_FORMAT_NAMES as name (name)}
        <option value={name}>{TEXT_FORMATS[name].label}</option>
      {/each}
    </select>
  </label>
  <p class="quiet">For other programs. Drafts are written as they are, without proof.</p>
{/if}
