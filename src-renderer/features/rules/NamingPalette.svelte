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

  function fitNote(fitting: number, all: number): string {
    if (fitting === all) return ' · fits the answer'
    return 2 * fitting > all ? ` · ${fitting} of ${all} fit the answer` : ''
  }
</script>

{#each looks as look, i (i)}
  <MenuButton
    items={choicesFor(puzzle, look).map(({ name, fitting, puzzle }) => ({
      label: name + fitNote(fitting, look.length),
      action: () => doc.edit(puzzle),
    }))}
  >
    {i > 0
      ? `All ${lookName(look)} are…`
      : `${capitalized(lookName(look).replace(/^1/, 'this'))} is…`}
  </MenuButton>
{:else}
  <p class="quiet">Click a drawing that could be a clue.</p>
{/each}
