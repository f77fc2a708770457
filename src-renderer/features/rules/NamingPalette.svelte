<script lang="ts">
  import { capitalized } from '@shared/base/words'
  import { lookName } from '@shared/drawings/looks'
  import type { Puzzle } from '@shared/kinds'
  import { doc } from '@renderer/document/document.svelte'
  import type { PaletteProps } from '@renderer/families/editor'
  import MenuButton from '@renderer/ui/widgets/MenuButton.svelte'
  import { choicesFor, drawingAt } from './naming'

  const { puzzle, cell }: PaletteProps<Puzzle> = $props()

  const found = $derived(drawingAt(puzzle, cell))
  const looks = $derived(found ? (found.all.length > 1 ? [found.one, found.all] : [found.one]) : [])
</script>

{#each looks as look, i (i)}
  <MenuButton
    items={choicesFor(puzzle, look).map(({ name, fits, puzzle }) => ({
      label: fits ? `${name} · fits the answer` : name,
      action: () => doc.edit(puzzle),
    }))}
  >
    {i > 0
      ? `All ${lookName(look)} are…`
      : `${capitalized(lookName(look).replace(/^1/, 'this'))} is…`}
  </MenuButton>
{:else}
  <p class="quiet">No drawing here could be a clue.</p>
{/each}
