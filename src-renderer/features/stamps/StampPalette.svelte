<script lang="ts">
  import { ChevronUp, ImagePlus } from '@lucide/svelte'
  import { capitalized } from '@shared/base/words'
  import type { Puzzle } from '@shared/kinds'
  import { gridOf } from '@shared/puzzles/puzzle'
  import { CHARACTERS, LETTER_HEIGHTS } from '@shared/stamps/letters'
  import { SHAPE_NAMES, stampOf } from '@shared/stamps/shapes'
  import { view } from '@renderer/document/view.svelte'
  import type { PaletteProps } from '@renderer/families/editor'
  import Checkbox from '@renderer/ui/widgets/Checkbox.svelte'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'
  import IconChoice from '@renderer/ui/widgets/IconChoice.svelte'
  import PopoverButton from '@renderer/ui/widgets/PopoverButton.svelte'
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'
  import { stampChoice } from './stamp-tool.svelte'
  import StampIcon from './StampIcon.svelte'

  const { puzzle }: PaletteProps<Puzzle> = $props()

  let isOpen = $state(false)

  const room = $derived(Math.min(gridOf(puzzle).width, gridOf(puzzle).height))
  const sizes = $derived(LETTER_HEIGHTS.filter((size, i) => i === 0 || size <= room))
  const label = $derived(capitalized(stampChoice.name))

  $effect(() => {
    if (!sizes.includes(stampChoice.size)) stampChoice.size = sizes[sizes.length - 1]
  })

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Enter') return
    event.preventDefault()
    isOpen = false
  }
</script>

<PopoverButton
  bind:open={isOpen}
  label="Stamp: {label}"
  title="Stamps"
  popover={{ align: 'start', onkeydown }}
>
  {#snippet face()}
    <StampIcon stamp={stampOf(stampChoice.name, stampChoice.size)} />
    <span class="name">{label}</span>
    <ChevronUp size={14} />
  {/snippet}
  <IconChoice
    class="stamps"
    label="Stamp"
    options={[...SHAPE_NAMES, ...CHARACTERS]}
    onpointerup={() => setTimeout(() => (isOpen = false))}
    bind:value={stampChoice.name}
  >
    {#snippet icon(name)}<StampIcon stamp={stampOf(name, stampChoice.size)} />{/snippet}
  </IconChoice>
</PopoverButton>
<Segmented label="Stamp size" options={sizes} bind:value={stampChoice.size} />
<Checkbox
  label="Keep shape"
  title="Finish and Mend leave the outline as it is"
  bind:checked={stampChoice.isKept}
/>
<IconButton
  icon={ImagePlus}
  label="From a picture or word…"
  onclick={() => (view.dialog = 'picture')}
/>

<style>
  .name {
    min-width: 60px;
    text-align: left;
  }
</style>
