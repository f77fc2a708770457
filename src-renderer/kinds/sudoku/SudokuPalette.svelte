<script lang="ts">
  import { cageAt } from '@shared/kinds/digits/cages'
  import {
    boxesOf,
    boxHeights,
    regionsOf,
    usualBoxes,
    type Sudoku,
  } from '@shared/kinds/sudoku/schema'
  import { filled, sameList } from '@shared/lists'
  import { doc } from '../../state/document.svelte'
  import RegionSwatches from '../../tools/RegionSwatches.svelte'
  import MenuButton from '../../widgets/MenuButton.svelte'
  import ClueField from '../digits/ClueField.svelte'
  import DigitPad from '../digits/DigitPad.svelte'
  import type { PaletteProps } from '../editor'
  import { layerOf, withSum } from './edits'

  const { puzzle, toolId, cell, onkey }: PaletteProps<Sudoku> = $props()

  const size = $derived(puzzle.size)

  function setRegions(regions: (number | null)[]) {
    const { regions: old, ...plain } = puzzle
    doc.edit(sameList(regions, usualBoxes(size)) ? plain : { ...plain, regions })
  }

  const layouts = $derived([
    ...boxHeights(size)
      .filter((height) => height < size)
      .map((height) => ({
        label: height === 1 ? 'Rows only' : `Boxes ${height} high, ${size / height} wide`,
        action: () => setRegions(boxesOf(size, height)),
      })),
    { label: 'Unpainted, for a jigsaw', action: () => setRegions(filled(size * size, null)) },
  ])
</script>

{#if layerOf(toolId) === 'regions'}
  <RegionSwatches regions={regionsOf(puzzle)} {size} />
{:else if layerOf(toolId) === 'cages'}
  <ClueField
    label="Sum"
    example="17"
    text={String(cageAt(puzzle.cages ?? [], cell)?.target ?? '')}
    onclue={({ target }, gesture) => doc.edit(withSum(puzzle, cell, target), gesture)}
  />
{:else}
  <DigitPad {size} {onkey} />
{/if}
<MenuButton items={layouts}>Boxes…</MenuButton>
