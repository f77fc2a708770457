<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity'
  import { DARK_CHART, LIGHT_CHART, type ChartTheme } from '@shared/lab/chart-parts'

  interface Props {
    label: string
    /** Called again when the theme changes, or anything that it read. */
    draw(canvas: HTMLCanvasElement, theme: ChartTheme): { destroy(): void }
  }

  const { label, draw }: Props = $props()

  const dark = new MediaQuery('prefers-color-scheme: dark')

  function paint(canvas: HTMLCanvasElement) {
    const chart = draw(canvas, dark.current ? DARK_CHART : LIGHT_CHART)
    return () => chart.destroy()
  }
</script>

<div class="chart" role="img" aria-label={label}><canvas {@attach paint}></canvas></div>
