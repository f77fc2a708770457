<script lang="ts">
  import { dayName, today } from '@shared/base/days'
  import { plural } from '@shared/base/words'
  import { embedSnippet, isAfter, webAddress } from '@shared/publish/site'
  import { lastingIds } from '@shared/puzzles/ids'
  import { runJob } from '@renderer/bridge'
  import { doc } from '@renderer/document/document.svelte'
  import Input from '@renderer/ui/widgets/Input.svelte'
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'
  import Select from '@renderer/ui/widgets/Select.svelte'
  import { PAGE_PARTS } from './choices.svelte'
  import type { Exporting } from './exporting.svelte'
  import FileField from './FileField.svelte'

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

<Segmented label="Part of the site" options={PAGE_PARTS} bind:value={choices.pagePart} />
{#if lastDay && choices.pagePart !== 'preview'}
  <div class="note stack tight" data-tone={exporting.until ? 'plain' : 'caution'}>
    <Input
      label="Include puzzles up to"
      type="date"
      max="9999-12-31"
      bind:value={exporting.until}
    />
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
  <FileField
    label="Logo…"
    take={takeLogo}
    onremove={logo ? () => choices.set({ logo: '' }) : undefined}
  >
    <label class="row">
      Accent <input
        type="color"
        bind:value={() => accent || '#5440d0', (accent) => choices.set({ accent })}
      />
    </label>
  </FileField>
  <Input label="Description" bind:value={choices.bound.description} />
  <Input
    label="The page’s address"
    placeholder="example.com/daily/"
    bind:value={choices.bound.address}
  />
  {#if choices.pagePart === 'page'}
    <div class="fields">
      <Input
        label="Footer link"
        placeholder="example.com/shop"
        bind:value={choices.bound.linkAddress}
      />
      <Input label="Its text" bind:value={choices.bound.linkText} />
    </div>
    <Select
      label="Embed in another page"
      disabled={!whole}
      unset={whole ? 'Choose a puzzle' : 'Needs an address'}
      options={{ today: 'The latest puzzle, day by day', selected: 'The selected puzzle' }}
      bind:value={embeds}
    />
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
  input[type='color'] {
    width: 40px;
    padding: 2px 4px;
  }

  textarea {
    flex: none;
    font: 12px/1.4 monospace;
  }
</style>
