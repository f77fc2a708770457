<script lang="ts">
  import { capitalized } from '@shared/base/words'
  import { TONE_NAMES } from '@shared/draw/tones'
  import { GROUND_NAMES, type Look } from '@shared/puzzles/looks'
  import Select from '@renderer/ui/widgets/Select.svelte'

  let { look = $bindable() }: { look: Look } = $props()

  const LABELS: Partial<Record<string, string>> = {
    horizon: 'Sky over ground',
    contrast: 'To suit the picture',
    tints: 'Tints of the picture',
  }
  const labelled = <T extends string>(names: readonly T[]) =>
    names.map((name) => [name, LABELS[name] ?? capitalized(name)] as const)
</script>

<Select
  label="Ground"
  unset="Automatic"
  options={labelled(GROUND_NAMES)}
  bind:value={() => look.style, (style) => (look = { ...look, style })}
/>
<Select
  label="Ground colours"
  unset="Automatic"
  options={labelled(TONE_NAMES)}
  bind:value={() => look.palette, (palette) => (look = { ...look, palette })}
/>
