<script lang="ts">
  import type { Chart } from 'chart.js'
  import { untrack } from 'svelte'
  import { MediaQuery } from 'svelte/reactivity'
  import { DARK_CHART, LIGHT_CHART } from '@shared/lab/chart-parts'
  import { hardestStep, type Step } from '@shared/puzzles/logic'
  import { solvePath } from '@renderer/analysis/solve-path.svelte'
  import { drawPathChart } from './path-chart'

  const dark = new MediaQuery('prefers-color-scheme: dark')
  const { steps }: { steps: Step[] } = $props()

  const hardest = $derived(hardestStep(steps))
  let chart: Pick<Chart, 'update'> | undefined

  function paint(canvas: HTMLCanvasElement) {
    const drawn = drawPathChart(canvas, steps, dark.current ? DARK_CHART : LIGHT_CHART, {
      current: () => untrack(() => solvePath.place - 1),
      choose: (index) => (solvePath.place = index + 1),
    })
    chart = drawn
    return () => drawn.destroy()
  }

  $effect(() => {
    void solvePath.place
    chart?.update()
  })
</script>

<div
  role="img"
  aria-label="Difficulty along the path. It peaks at step {hardest + 1} of {steps.length}."
>
  <canvas {@attach paint}></canvas>
</div>

<style>
  div {
    position: relative;
    height: 100%;
  }
</style>
