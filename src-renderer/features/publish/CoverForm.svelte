<script lang="ts">
  import { BUNDLED_FACES } from '@shared/publish/face'
  import { COVER_DESIGNS } from '@shared/publish/options'
  import { PAPERS } from '@shared/publish/print-rules'
  import { runJob } from '@renderer/bridge'
  import { notices } from '@renderer/document/notices.svelte'
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'
  import type { Choices } from './choices.svelte'
  import FileButton from './FileButton.svelte'
  import Switches from './Switches.svelte'
  import TextField from './TextField.svelte'

  const { choices }: { choices: Choices } = $props()

  const FACES = Object.entries(BUNDLED_FACES) as [keyof typeof BUNDLED_FACES, string][]

  const {
    coverDesign,
    coverColour,
    coverArt,
    coverArtSpan,
    coverFont,
    coverBoards,
    volume,
    paper,
    blurb,
  } = $derived(choices.options)

  const takeArtwork = async (bytes: Uint8Array<ArrayBuffer>) =>
    choices.set({ coverArt: await runJob('storePicture', { bytes, use: 'coverArt' }) })

  const takeFont = async (source: Uint8Array<ArrayBuffer> | keyof typeof BUNDLED_FACES) =>
    choices.set({ coverFont: await runJob('readFace', { source }) })

  function chooseFace(name: string) {
    const [file] = FACES.find(([, each]) => each === name) ?? []
    if (file) void notices.guard(() => takeFont(file))
    else if (!name) choices.set({ coverFont: null })
  }
</script>

{#if coverArt}
  <Segmented
    label="The artwork covers"
    options={[
      ['front', 'The front'],
      ['wrap', 'The whole wrap'],
    ]}
    bind:value={() => coverArtSpan, (coverArtSpan) => choices.set({ coverArtSpan })}
  />
{:else}
  <Segmented
    label="Design"
    options={Object.entries(COVER_DESIGNS) as [keyof typeof COVER_DESIGNS, string][]}
    bind:value={() => coverDesign, (coverDesign) => choices.set({ coverDesign })}
  />
{/if}
<FileButton
  label={coverArt ? 'Change the artwork…' : 'Your own artwork…'}
  accept="image/png,image/jpeg"
  take={takeArtwork}
>
  {#if coverArt}
    <button type="button" class="button" onclick={() => choices.set({ coverArt: '' })}>
      Remove
    </button>
  {/if}
</FileButton>
<div class="fields bottom">
  <label class="field">
    <span>Title’s font</span>
    <select bind:value={() => coverFont?.name ?? '', chooseFace}>
      <option value="">Inter</option>
      {#each new Set( [...Object.values(BUNDLED_FACES), ...(coverFont ? [coverFont.name] : [])] ) as name (name)}
        <option value={name}>{name}</option>
      {/each}
    </select>
  </label>
  <FileButton label="Your own font…" accept=".ttf,.otf,.woff" take={takeFont} />
</div>
<div class="fields">
  <TextField
    label="Volume"
    placeholder="Such as 2"
    bind:value={() => volume, (volume) => choices.set({ volume })}
  />
  <TextField
    label="Boards"
    placeholder="Such as 3, 12, 7"
    bind:value={() => coverBoards, (coverBoards) => choices.set({ coverBoards })}
  />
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
<Switches
  {choices}
  labels={{ coverSolved: 'Part solved', ...(coverArt && { coverWords: 'Words on artwork' }) }}
/>
{#if !choices.isForPrinter}
  <Segmented
    label="File"
    options={[
      ['cover', 'Wrap, to print'],
      ['front', 'Front, for a shop'],
    ]}
    bind:value={() => choices.coverPart, (coverPart) => choices.turnTo({ coverPart })}
  />
{/if}
<label class="row">
  <input
    type="checkbox"
    disabled={choices.coverPart === 'front'}
    bind:checked={() => choices.hasGuides, (hasGuides) => choices.turnTo({ hasGuides })}
  />
  Show the trim, the spine and the barcode
</label>
<TextField label="Blurb" rows={4} bind:value={() => blurb, (blurb) => choices.set({ blurb })} />
<p class="quiet">
  The spine follows from the pages, so make the cover last. It carries the title from about 100
  pages.
</p>

<style>
  input[type='color'][type] {
    width: 100%;
    padding: 2px 4px;
  }

  .bottom {
    align-items: end;
  }

  .bottom > :global(.note) {
    grid-column: 1 / -1;
  }
</style>
