<script lang="ts">
  import { X } from '@lucide/svelte'
  import type { Drawing } from '@shared/puzzles/picture'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'
  import { screenshots } from '../screenshot/pictures.svelte'

  const { drawing, onremove }: { drawing: Drawing; onremove(): void } = $props()

  const { width, height, isPixelArt } = $derived(drawing.artwork)

  function show(image: HTMLImageElement) {
    const url = (image.src = URL.createObjectURL(new Blob([drawing.bytes.slice()])))
    return () => URL.revokeObjectURL(url)
  }
</script>

<div class="row">
  <img alt="" style:image-rendering={isPixelArt ? 'pixelated' : 'auto'} {@attach show} />
  <div class="grow">
    <p class="clipped"><strong>{drawing.name}</strong></p>
    {#if isPixelArt}<p class="quiet">Pixel art, {width} × {height}</p>{/if}
  </div>
  <IconButton icon={X} label="Use a word instead" onclick={onremove} />
</div>
{#if drawing.reading}
  {const screenshot = $derived({ ...drawing, reading: drawing.reading })}
  <button class="link small" onclick={() => screenshots.add([screenshot])}>
    Read it as a screenshot
  </button>
{:else if drawing.refusal}
  <details class="quiet small">
    <summary>Meant as a screenshot?</summary>
    It was not read as one: {drawing.refusal}.
  </details>
{/if}

<style>
  img {
    width: 120px;
    height: 120px;
    padding: 3px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: white;
    object-fit: contain;
  }

  .link {
    align-self: start;
  }
</style>
