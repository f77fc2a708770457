<script lang="ts">
  import { filled, sameList } from '@shared/base/lists'
  import { cageAt } from '@shared/constraints/cage/cage'
  import { boxesOf, boxHeights, usualBoxes } from '@shared/board/boxes'
  import { typesIn } from '@shared/constraints/lists'
  import { regionsOf, type Sudoku } from '@shared/kinds/sudoku/schema'
  import BoardRules from '@renderer/constraints/BoardRules.svelte'
  import ConstraintPalette from '@renderer/constraints/ConstraintPalette.svelte'
  import { doc } from '@renderer/document/document.svelte'
  import ClueField from '@renderer/families/digits/ClueField.svelte'
  import DigitPad from '@renderer/families/digits/DigitPad.svelte'
  import type { PaletteProps } from '@renderer/families/editor'
  import RegionPalette from '@renderer/families/regions/RegionPalette.svelte'
  import MenuButton from '@renderer/ui/widgets/MenuButton.svelte'
  import { layerOf, withSum } from './edits'

  const { puzzle, toolId, cell, onkey }: PaletteProps<Sudoku> = $props()

  const size = $derived(puzzle.size)

  const hasUnseenRules = $derived(
    typesIn(puzzle.constraints).some(({ draw, drawOver }) => !draw && !drawOver),
  )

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

{#snippet boxes()}
  <MenuButton items={layouts}>Boxes…</MenuButton>
{/snippet}

{#if layerOf(toolId) === 'regions'}
  <RegionPalette {puzzle} regions={regionsOf(puzzle)} wanted={size} children={boxes} />
{:else if layerOf(toolId) === 'constraints'}
  <ConstraintPalette {puzzle} />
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
{#if layerOf(toolId) === 'givens' || layerOf(toolId) === 'cages'}
  <!-- A rule that draws nothing must not be out of sight. -->
  {#if hasUnseenRules}<BoardRules {puzzle} />{:else}{@render boxes()}{/if}
{/if}
