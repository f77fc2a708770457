<script lang="ts">
  import { distinct } from '@shared/base/lists'
  import { BUNDLED_FACES } from '@shared/publish/face'
  import { COVER_DESIGNS } from '@shared/publish/options'
  import { PAPERS } from '@shared/publish/print-rules'
  import { runJob } from '@renderer/bridge'
  import { notices } from '@renderer/document/notices.svelte'
  import Checkbox from '@renderer/ui/widgets/Checkbox.svelte'
  import Input from '@renderer/ui/widgets/Input.svelte'
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'
  import Select from '@renderer/ui/widgets/Select.svelte'
  import type { Choices } from './choices.svelte'
  import FileField from './FileField.svelte'
  import Switches from './Switches.svelte'

  const { choices }: { choices: Choices } = $props()

  const FACES = Object.entries(BUNDLED_FACES) as [keyof typeof BUNDLED_FACES, string][]

  const { coverArt, coverFont } = $derived(choices.options)

  const faceNames = $derived(
    distinct([...Object.values(BUNDLED_FACES), ...(coverFont ? [coverFont.name] : [])]),
  )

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
    options={{ front: 'The front', wrap: 'The whole wrap' }}
    bind:value={choices.bound.coverArtSpan}
  />
{:else}
  <Segmented label="Design" options={COVER_DESIGNS} bind:value={choices.bound.coverDesign} />
{/if}
<FileField
  label={coverArt ? 'Change the artwork…' : 'Your own artwork…'}
  take={takeArtwork}
  onremove={coverArt ? () => choices.set({ coverArt: '' }) : undefined}
/>
<div class="fields bottom">
  <Select
    label="Title’s font"
    options={[['', 'Inter'], ...faceNames.map((name) => [name, name] as const)]}
    bind:value={() => coverFont?.name ?? '', chooseFace}
  />
  <FileField label="Your own font…" accept=".ttf,.otf,.woff" take={takeFont} />
</div>
<div class="fields">
  <Input label="Volume" placeholder="Such as 2" bind:value={choices.bound.volume} />
  <Input label="Boards" placeholder="Such as 3, 12, 7" bind:value={choices.bound.coverBoards} />
  <Select label="Paper inside" options={PAPERS} bind:value={choices.bound.paper} />
  <label class="field">
    <span>Colour</span>
    <input type="color" bind:value={choices.bound.coverColour} />
  </label>
</div>
<Switches
  {choices}
  labels={{ coverSolved: 'Part solved', ...(coverArt && { coverWords: 'Words on artwork' }) }}
/>
{#if !choices.isForPrinter}
  <Segmented
    label="File"
    options={{ cover: 'Wrap, to print', front: 'Front, for a shop' }}
    bind:value={choices.coverPart}
  />
{/if}
<Checkbox
  label="Show the trim, the spine and the barcode"
  disabled={choices.coverPart === 'front'}
  bind:checked={choices.hasGuides}
/>
<Input label="Blurb" rows={4} bind:value={choices.bound.blurb} />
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
