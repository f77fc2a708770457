<script lang="ts">
  import { groupBy } from '@shared/base/lists'
  import { capitalized } from '@shared/base/words'
  import { DIFFICULTIES, type TechniqueEntry } from '@shared/puzzles/logic'

  interface Props {
    /** A difficulty or a technique. */
    upTo?: string
    techniques: readonly TechniqueEntry[]
    /** What it says with no ceiling, if it may have none. */
    unset?: string
  }

  let { upTo = $bindable(), techniques, unset }: Props = $props()

  const isListed = $derived(
    [undefined, ...DIFFICULTIES, ...techniques.map(({ technique }) => technique)].includes(upTo),
  )
</script>

<select class="grow" aria-label="Up to" bind:value={upTo}>
  {#if unset}<option value={undefined}>{unset}</option>{/if}
  {#each DIFFICULTIES as level (level)}<option value={level}>Up to {level}</option>{/each}
  {#if !isListed}<option value={upTo}>Up to {upTo}</option>{/if}
  {#each groupBy(techniques, ({ difficulty }) => difficulty) as [level, group] (level)}
    <optgroup label={capitalized(level)}>
      {#each group as { technique, text } (technique)}
        <option value={technique} title={text}>Up to {technique}</option>
      {/each}
    </optgroup>
  {/each}
</select>
