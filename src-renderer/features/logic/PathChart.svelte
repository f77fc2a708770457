<script lang="ts">
  import { untrack } from 'svelte'
  import type { ChartTheme } from '@shared/lab/chart-parts'
  import { hardestStep, type Step } from '@shared/puzzles/logic'
  import { solvePath } from '@renderer/analysis/solve-path.svelte'
  import Chart from '@renderer/ui/widgets/Chart.svelte'
  import { drawPathChart } from './path-chart'

  const { steps }: { steps: Step[] } = $props()

  const hardest = $derived(hardestStep(steps))
  let chart: { update(): void } | undefined

  const draw = (canvas: HTMLCanvasElement, theme: ChartTheme) =>
    (chart = drawPathChart(canvas, steps, theme, {
      current: () => untrack(() => solvePath.place - 1),
      choose: (index) => (solvePath.place = index + 1),
    }))

  $effect(() => {
    void solvePath.place
    chart?.update()
  })
</script>

<Chart
  label="Difficulty along the path. It peaks at step {hardest + 1} of {steps.length}."
  {draw}
/>
