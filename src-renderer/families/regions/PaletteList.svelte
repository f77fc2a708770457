<script lang="ts">
  import { Trash2 } from '@lucide/svelte'
  import { capitalized } from '@shared/base/words'
  import { coloursOf, keptOf, NO_COLOURS, withDesign, type Colours } from '@shared/board/design'
  import { PALETTE } from '@shared/board/palette'
  import { regionCells } from '@shared/board/regions'
  import {
    COLOUR_BLIND_SAFE,
    colourBlindColours,
    MAX_PALETTE_NAME,
    paletteColours,
    type Palette,
  } from '@shared/draw/palettes'
  import { shownColours, type Paint } from '@shared/draw/region-colours'
  import { shaded } from '@shared/draw/shades'
  import { TONES } from '@shared/draw/tones'
  import type { Puzzle } from '@shared/kinds'
  import { doc } from '@renderer/document/document.svelte'
  import { notices } from '@renderer/document/notices.svelte'
  import { view } from '@renderer/document/view.svelte'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'

  const { puzzle, paint, choices }: { puzzle: Puzzle; paint: Paint; choices: number[] } = $props()

  const STANDARD: Palette = { name: 'Standard', colours: PALETTE.map(({ colour }) => colour) }
  const TONAL = Object.entries(TONES).map(([name, colours]) => ({
    name: capitalized(name),
    colours,
  }))
  const COLOURS_SHOWN = 8

  const saved = $derived(view.preferences.palettes)
  const painted = $derived(regionCells(paint.regions))
  /** On a finished board, a swatch that is only on offer is no part of its colours. */
  const regions = $derived(
    paint.regions.includes(null) ? choices : choices.filter((region) => painted.has(region)),
  )

  let typed = $state('')
  let field: HTMLInputElement
  const name = $derived(typed.trim())
  const isBuiltIn = $derived(
    [STANDARD, COLOUR_BLIND_SAFE, ...TONAL].some((each) => each.name === name),
  )
  const without = (name: string) => saved.filter((palette) => palette.name !== name)

  function apply(colours: Colours) {
    if (JSON.stringify(colours) !== JSON.stringify(coloursOf(puzzle)))
      doc.edit(withDesign(puzzle, 'colours', colours))
  }

  /** A kept shape is the picture, and keeps its colour. */
  function applyTones({ colours: [tone] }: Palette) {
    const ground = regions.filter((region) => !keptOf(puzzle).includes(region))
    apply(shaded(paint, new Map(ground.map((region) => [region, tone]))))
  }

  function save(event: SubmitEvent) {
    event.preventDefault()
    const palette = { name, colours: regions.map(shownColours(paint)) }
    view.prefer({ palettes: [...without(name), palette] })
    typed = ''
    field.focus()
  }

  function remove({ name }: Palette) {
    view.prefer({ palettes: without(name) })
    notices.tell(`Deleted the palette “${name}”`)
    field.focus()
  }
</script>

{#snippet entry({ name, colours }: Palette, onclick: () => void)}
  <button class="list-button grow" title={name} {onclick}>
    <span class="strip">
      {#each colours.slice(0, COLOURS_SHOWN) as colour, i (i)}
        <span style:background={colour}></span>
      {/each}
    </span>
    <span class="clipped" dir="auto">{name}</span>
  </button>
{/snippet}

<section aria-label="Palettes">
  <h2>Palettes</h2>
  <ul class="flush scrolls">
    <li class="row">{@render entry(STANDARD, () => apply(NO_COLOURS))}</li>
    <li class="row">
      {@render entry(COLOUR_BLIND_SAFE, () => apply(colourBlindColours(paint, regions)))}
    </li>
    {#each saved as palette (palette)}
      <li class="row">
        {@render entry(palette, () => apply(paletteColours(paint, regions, palette)))}
        <IconButton icon={Trash2} label="Delete {palette.name}" onclick={() => remove(palette)} />
      </li>
    {/each}
    {#each TONAL as palette (palette)}
      <li class="row">{@render entry(palette, () => applyTones(palette))}</li>
    {/each}
  </ul>
  <form class="row" onsubmit={save}>
    <input
      class="grow"
      aria-label="Palette name"
      placeholder="Name this board’s colours"
      maxlength={MAX_PALETTE_NAME}
      bind:this={field}
      bind:value={typed}
    />
    <button class="button" disabled={!name || isBuiltIn}>
      {without(name).length < saved.length ? 'Replace' : 'Save'}
    </button>
  </form>
  {#if isBuiltIn}<p class="quiet" role="alert">A built-in palette has that name.</p>{/if}
</section>

<style>
  ul {
    max-height: 172px;
    margin-bottom: 6px;
    padding: 3px;
  }

  .list-button {
    align-items: center;
    padding-inline: 5px;
  }

  .strip {
    display: flex;
    flex: none;
    width: 88px;
    height: 16px;
    overflow: hidden;
    border-radius: 5px;
  }

  .strip > span {
    flex: 1;
  }
</style>
