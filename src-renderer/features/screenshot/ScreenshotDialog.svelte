<script lang="ts">
  import { onDestroy } from 'svelte'
  import { puzzleOf } from '@shared/puzzles/screenshot'
  import { notices } from '@renderer/document/notices.svelte'
  import { commandFor } from '@renderer/ui/commands'
  import Modal from '@renderer/ui/widgets/Modal.svelte'
  import { STAR_COUNTS } from '@renderer/ui/widgets/options'
  import Select from '@renderer/ui/widgets/Select.svelte'
  import { addPuzzles } from '../pack/browser.svelte'
  import { Correction } from './correction.svelte'
  import { pictures, screenshots } from './pictures.svelte'

  import Review from './Review.svelte'

  const { onclose }: { onclose(): void } = $props()

  let index = $state(0)

  const count = $derived(screenshots.waiting.length)
  const screenshot = $derived(screenshots.waiting[index])
  let stars = $derived(screenshot.reading.stars)
  const correction = $derived(new Correction(screenshot.reading))
  const puzzle = $derived(puzzleOf(correction.draft, stars))

  function moveOn() {
    if (index + 1 < count) index++
    else onclose()
  }

  function add() {
    addPuzzles([puzzle])
    moveOn()
  }

  function onkeydown(event: KeyboardEvent) {
    const command = commandFor(event)
    if (command !== 'undo' && command !== 'redo') return
    // This keeps the native menu from undoing in the pack too.
    event.preventDefault()
    correction[command]()
  }

  onDestroy(() => (screenshots.waiting = []))
</script>

<svelte:document {onkeydown} />

<Modal
  title="Import a screenshot{count > 1 ? ` (${index + 1} of ${count})` : ''}"
  width={960}
  {onclose}
>
  <Review {screenshot} {correction} {puzzle} />
  {#snippet footer()}
    <Select aria-label="Stars" options={STAR_COUNTS} bind:value={stars} />
    {#if count === 1}
      <button class="button" onclick={() => notices.guard(() => pictures.showInstead(screenshot))}>
        Use as a picture
      </button>
    {/if}
    <span class="grow"></span>
    <button class="button" onclick={moveOn}>{count > 1 ? 'Skip' : 'Cancel'}</button>
    <button class="button primary" onclick={add}>Add to pack</button>
  {/snippet}
</Modal>
