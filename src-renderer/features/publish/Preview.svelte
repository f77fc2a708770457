<script lang="ts">
  import { ChevronLeft, ChevronRight, ZoomIn, ZoomOut } from '@lucide/svelte'
  import { devicePixelRatio } from 'svelte/reactivity/window'
  import { sum } from '@shared/base/lists'
  import type { Picture } from '@shared/publish/pictures'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'
  import type { Preview } from './previews'

  const { preview }: { preview: Preview } = $props()

  const ZOOM = 2.5

  let isZoomed = $state(false)
  let wanted = $state<number>()
  let [width, height] = $state([0, 0])

  const last = $derived(preview.count - 1)
  const index = $derived(Math.min(wanted ?? preview.first, last))
  const { label, pictures } = $derived(preview.viewAt(index))
  const scale = $derived(
    (isZoomed ? ZOOM : 1) *
      Math.min(
        width / sum(pictures.map((picture) => picture.width)),
        height / Math.max(...pictures.map((picture) => picture.height)),
      ),
  )

  const painting = (picture: Picture) => (canvas: HTMLCanvasElement) => {
    // Twice the screen's density keeps hairlines and small type from breaking up.
    const density = scale * Math.max(2, devicePixelRatio.current ?? 1)
    canvas.width = picture.width * density
    canvas.height = picture.height * density
    const pen = canvas.getContext('2d')
    if (!pen || density === 0) return
    pen.textRendering = 'geometricPrecision'
    pen.scale(density, density)
    picture.draw(pen)
  }

  const turn = (by: number) => (wanted = Math.max(0, Math.min(index + by, last)))
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class={['leaves', isZoomed && 'scrolls']}
  role="img"
  aria-label={label}
  tabindex={isZoomed ? 0 : undefined}
  bind:offsetWidth={width}
  bind:offsetHeight={height}
>
  {#each pictures as picture, i (i)}
    <canvas
      style:width="{picture.width * scale - 1}px"
      style:height="{picture.height * scale - 1}px"
      {@attach painting(picture)}
    ></canvas>
  {/each}
</div>
<div class="row pager centred figures">
  {#if last > 0}
    <IconButton icon={ChevronLeft} label="Previous" onclick={() => turn(-1)} />
    <input
      type="range"
      aria-label="Place in the preview"
      aria-valuetext={label}
      max={last}
      bind:value={() => index, (place) => (wanted = place)}
    />
    <IconButton icon={ChevronRight} label="Next" onclick={() => turn(1)} />
  {/if}
  <span class="quiet">{label}</span>
  <IconButton
    icon={isZoomed ? ZoomOut : ZoomIn}
    label={isZoomed ? 'Fit the page' : 'Look closer'}
    onclick={() => (isZoomed = !isZoomed)}
  />
</div>

<style>
  .leaves {
    display: flex;
    flex: 1;
    align-items: safe center;
    justify-content: safe center;
    gap: 1px;
    min-height: 0;
    margin: 12px 12px 0;
    contain: size;
  }

  .scrolls {
    overflow: auto;
  }

  canvas {
    flex: none;
    background: #ffffff;
    box-shadow: 0 1px 4px rgb(20 15 40 / 25%);
  }

  .pager {
    height: 38px;
  }

  input ~ span {
    min-width: 150px;
  }
</style>
