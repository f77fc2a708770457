<script lang="ts">
  import { capitalized } from '@shared/base/words'
  import { TONE_NAMES } from '@shared/draw/tones'
  import { GROUND_NAMES, type Look } from '@shared/puzzles/looks'

  let { look = $bindable() }: { look: Look } = $props()

  const LABELS: Partial<Record<string, string>> = {
    horizon: 'Sky over ground',
    contrast: 'To suit the picture',
    tints: 'Tints of the picture',
  }
  const labelOf = (name: string) => LABELS[name] ?? capitalized(name)
</script>

<label class="field">
  <span>Ground</span>
  <select bind:value={() => look.style, (style) => (look = { ...look, style })}>
    <option value={undefined}>Automatic</option>
    {#each GROUND_NAMES as name (name)}<option value={name}>{labelOf(name)}</option>{/each}
  </select>
</label>
<label class="field">
  <span>Ground colours</span>
  <select bind:value={() => look.palette, (palette) => (look = { ...look, palette })}>
    <option value={undefined}>Automatic</option>
    {#each TONE_NAMES as name (name)}<option value={name}>{labelOf(name)}</option>{/each}
  </select>
</label>
