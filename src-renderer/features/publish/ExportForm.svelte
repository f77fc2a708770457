<script lang="ts">
  import { IMAGE_FORMATS, TEXT_FORMAT_NAMES, TEXT_FORMATS } from '@shared/puzzles/format-names'
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'
  import BookForm from './BookForm.svelte'
  import { choices } from './choices.svelte'
  import Switches from './Switches.svelte'
</script>

{#if choices.form === 'book'}
  <BookForm />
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
    bind:value={choices.bundle}
  />
  <Segmented
    label="Image format"
    options={IMAGE_FORMATS.map((format) => [format, format.toUpperCase()])}
    bind:value={() => choices.options.images, (images) => choices.set({ images })}
  />
  {#if choices.bundle === 'zip'}
    <Switches labels={{ monochrome: 'Black and white', answers: 'Answers' }} />
    <p class="quiet">An image for each puzzle and each answer, listed in a CSV manifest.</p>
  {:else}
    <Switches labels={{ monochrome: 'Black and white', solved: 'Show the answers' }} />
  {/if}
{:else}
  <label class="field">
    <span>Format</span>
    <select bind:value={choices.format}>
      {#each TEXT_FORMAT_NAMES as name (name)}
        <option value={name}>{TEXT_FORMATS[name].label}</option>
      {/each}
    </select>
  </label>
  <p class="quiet">For other programs. Drafts are written as they are, without proof.</p>
{/if}
