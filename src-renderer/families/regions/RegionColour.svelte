<script lang="ts">
  import { typedColour } from '@shared/base/colour'
  import { capitalized } from '@shared/base/words'
  import { coloursOf } from '@shared/board/design'
  import { regionName, swatchOf } from '@shared/board/regions'
  import { shownColours, type Paint } from '@shared/draw/region-colours'
  import type { Puzzle } from '@shared/kinds'
  import { doc } from '@renderer/document/document.svelte'
  import { toolState } from '@renderer/document/tool-state.svelte'
  import Chip from './Chip.svelte'
  import { withColour, withColoursSwapped, withoutColour } from './colour-edits'

  const { puzzle, paint, choices }: { puzzle: Puzzle; paint: Paint; choices: number[] } = $props()
  const id = $props.id()

  const region = $derived(toolState.region)
  const colourOf = $derived(shownColours(paint))
  const colour = $derived(colourOf(region))
  const others = $derived(choices.filter((other) => other !== region))

  /** What is in the field. A new colour, from anywhere, replaces it. */
  let text = $derived(colour)
  let refused = $state<string>()
  const isRefused = $derived(refused === text)

  /** One visit to the picker is one undo step. */
  let visit = {}

  function takeText() {
    const typed = typedColour(text)
    refused = typed ? undefined : text
    if (!typed) return
    text = typed
    doc.edit(withColour(puzzle, region, typed))
  }
</script>

<section class="stack">
  <h2>{capitalized(regionName(paint, region))}</h2>
  <div class="row">
    <input
      type="color"
      aria-label="Colour"
      value={colour}
      oninput={({ currentTarget }) =>
        doc.edit(withColour(puzzle, region, currentTarget.value), visit)}
      onchange={() => (visit = {})}
    />
    <input
      class="grow"
      aria-label="Hex code"
      aria-invalid={isRefused}
      aria-describedby={isRefused ? id : undefined}
      spellcheck="false"
      bind:value={text}
      onchange={takeText}
    />
    <button
      class="button"
      disabled={!coloursOf(puzzle)[region]}
      onclick={() => doc.edit(withoutColour(puzzle, region))}
    >
      Reset
    </button>
  </div>
  {#if isRefused}
    <p {id} class="note" role="alert" data-tone="bad">Type a colour as hex digits, like #e0457b.</p>
  {/if}
  {#if others.length > 0}
    <div class="field">
      <span>Swap colours with</span>
      <div class="others scrolls">
        {#each others as other (other)}
          {const label = $derived(`Swap with ${regionName(paint, other)}`)}
          <button
            aria-label={label}
            title={label}
            onclick={() => doc.edit(withColoursSwapped(puzzle, paint, region, other))}
          >
            <Chip colour={colourOf(other)} letter={swatchOf(paint.regions, other).letter} />
          </button>
        {/each}
      </div>
    </div>
  {/if}
</section>

<style>
  input[type='color'][aria-label] {
    flex: none;
    width: 52px;
    height: 30px;
    padding: 2px;
  }

  input::-webkit-color-swatch-wrapper {
    padding: 0;
  }

  input::-webkit-color-swatch {
    border: 0;
    border-radius: 5px;
  }

  .others {
    display: grid;
    grid-template-columns: repeat(10, 1fr);
    gap: 3px;
    max-height: 93px;
    margin: -3px;
    padding: 3px;
  }

  .others > button {
    border-radius: 7px;
  }
</style>
