<script lang="ts">
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'
  import type { Choices } from './choices.svelte'

  const { choices }: { choices: Choices } = $props()

  const { monochrome, greys } = $derived(choices.options)
  const ink = $derived(monochrome ? (greys ? 'greys' : 'black') : 'colour')
</script>

<Segmented
  label="Ink"
  options={{ colour: 'Colour', greys: 'Greys', black: 'Black and white' }}
  bind:value={
    () => ink, (ink) => choices.set({ monochrome: ink !== 'colour', greys: ink === 'greys' })
  }
/>
