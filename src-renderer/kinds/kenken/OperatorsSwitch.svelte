<script lang="ts">
  import { withDesign } from '@shared/board/design'
  import { ALL_OPERATORS, operatorsInUse, operatorsOf } from '@shared/kinds/kenken/operators'
  import type { KenKen } from '@shared/kinds/kenken/schema'
  import { doc } from '@renderer/document/document.svelte'

  const { puzzle }: { puzzle: KenKen } = $props()
</script>

{#if operatorsInUse(puzzle) !== ALL_OPERATORS || operatorsOf(puzzle) !== ALL_OPERATORS}
  <label class="row">
    <input
      type="checkbox"
      bind:checked={
        () => operatorsOf(puzzle) === ALL_OPERATORS,
        (any) => doc.edit(withDesign(puzzle, 'operators', any && ALL_OPERATORS))
      }
    />
    Use any operator
  </label>
{/if}
