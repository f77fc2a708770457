<script lang="ts">
  import { dayName, today } from '@shared/base/days'
  import { plural } from '@shared/base/words'
  import { embedSnippet, isAfter, webAddress } from '@shared/publish/site'
  import { lastingIds } from '@shared/puzzles/ids'
  import { runJob } from '@renderer/bridge'
  import { doc } from '@renderer/document/document.svelte'
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'
  import { PAGE_PARTS } from './choices.svelte'
  import type { Exporting } from './exporting.svelte'
  import FileButton from './FileButton.svelte'
  import TextField from './TextField.svelte'

  const { exporting }: { exporting: Exporting } = $props()

  const { choices, lastDay, scoped } = $derived(exporting)
  const { logo, accent, address } = $derived(choices.options)
  const whole = $derived(webAddress(address))
  const leftOut = $derived(scoped.length - exporting.places.length)
  const shownEarly = $derived(exporting.puzzles.filter((puzzle) => isAfter(today(), puzzle)).length)

  let embeds = $state<'today' | 'selected'>()
  const snippet = $derived(
    whole &&
      embeds &&
      embedSnippet(
        whole,
        embeds === 'selected' ? lastingIds(doc.pack.puzzles)[doc.index] : undefined,
      ),
  )

  const takeLogo = async (bytes: Uint8Array<ArrayBuffer>) =>
    choices.set({ logo: await runJob('storePicture', { bytes, use: 'logo' }) })
</script>

{#snippet field(
  name: 'address' | 'description' | 'linkText' | 'linkAddress',
  label: string,
  placeholder = '',
)}
  <TextField
    {label}
    {placeholder}
    bind:value={() => choices.options[name], (text) => choices.set({ [name]: text })}
  />
{/snippet}

<Segmented
  label="Part of the site"
  options={Object.entries(PAGE_PARTS) as [keyof typeof PAGE_PARTS, string][]}
  bind:value={() => choices.pagePart, (pagePart) => choices.turnTo({ pagePart })}
/>
{#if lastDay && choices.pagePart !== 'preview'}
  <div class="note stack until" data-tone={exporting.until ? 'plain' : 'caution'}>
    <label class="field">
      <span>Include puzzles up to</span>
      <input
        type="date"
        max="9999-12-31"
        bind:value={() => exporting.until, (day) => (exporting.until = day)}
      />
    </label>
    {#if exporting.until}
      <p>
        {plural(leftOut, 'later puzzle')} left out. {shownEarly > 0
          ? `The file’s source shows ${shownEarly} early.`
          : ''}
      </p>
    {:else}
      <p>Anyone can read later puzzles in the file’s source. How far ahead should it go?</p>
    {/if}
    <div class="row">
      <button type="button" class="button" onclick={() => (exporting.until = today())}>
        Today
      </button>
      <button type="button" class="button grow" onclick={() => (exporting.until = lastDay)}>
        All, to {dayName(lastDay)}
      </button>
    </div>
  </div>
{/if}
{#if choices.pagePart === 'feed'}
  <p>One JSON file for another app, with each puzzle’s id, solution, grade and colours.</p>
  <p class="quiet">Memos, tags and your setting marks stay out of it.</p>
{:else}
  <p class="quiet">
    {choices.pagePart === 'page'
      ? 'One HTML file that plays these puzzles offline, and remembers each player’s progress.'
      : 'The picture that goes with a shared link. Export it first, and put it beside the page.'}
  </p>
  <FileButton label="Logo…" accept="image/png,image/jpeg" take={takeLogo}>
    {#if logo}<button type="button" class="button" onclick={() => choices.set({ logo: '' })}>
        Remove
      </button>{/if}
    <label class="row">
      Accent <input
        type="color"
        bind:value={() => accent || '#5440d0', (accent) => choices.set({ accent })}
      />
    </label>
  </FileButton>
  {@render field('description', 'Description')}
  {@render field('address', 'The page’s address', 'example.com/daily/')}
  {#if choices.pagePart === 'page'}
    <div class="fields">
      {@render field('linkAddress', 'Footer link', 'example.com/shop')}
      {@render field('linkText', 'Its text')}
    </div>
    <label class="field">
      <span>Embed in another page</span>
      <select disabled={!whole} bind:value={embeds}>
        <option value={undefined}>{whole ? 'Choose a puzzle' : 'Needs an address'}</option>
        <option value="today">The latest puzzle, day by day</option>
        <option value="selected">The selected puzzle</option>
      </select>
    </label>
    {#if snippet}
      <textarea
        readonly
        rows="4"
        aria-label="Embed snippet"
        value={snippet}
        onfocus={(event) => event.currentTarget.select()}></textarea>
    {/if}
  {/if}
{/if}

<style>
  .until {
    gap: 6px;
  }

  input[type='color'] {
    width: 40px;
    padding: 2px 4px;
  }

  textarea {
    flex: none;
    font: 12px/1.4 monospace;
  }
</style>
