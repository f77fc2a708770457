<script lang="ts">
  import { withDesign } from '@shared/board/design'
  import { ALL_OPERATORS, operatorsInUse, operatorsOf } from '@shared/kinds/kenken/operators'
  import type { KenKen } from '@shared/kinds/kenken/schema'
  import { doc } from '@renderer/document/document.svelte'
  import Checkbox from '@renderer/ui/widgets/Checkbox.svelte'

  const { puzzle }: { puzzle: KenKen } = $props()
</script>

{#if operatorsInUse(puzzle) !== ALL_OPERATORS || operatorsOf(puzzle) !== ALL_OPERATORS}
  <Checkbox
    label="Use any operator"
    bind:checked={
      () => operatorsOf(puzzle) === ALL_OPERATORS,
      (any) => doc.edit(withDesign(puzzle, 'operators', any && ALL_OPERATORS))
    }
  />
{/if}
