<script lang="ts">
  import { RadioGroup } from 'bits-ui'
  import type { Puzzle } from '@shared/kinds'
  import { view } from '@renderer/document/view.svelte'
  import { activeTool } from './editing'
  import { toolsOf } from './tools'

  const { puzzle }: { puzzle: Puzzle } = $props()
</script>

<RadioGroup.Root
  class="tool-rail"
  aria-label="Tool"
  bind:value={() => activeTool(puzzle).id, (id) => (view.toolIds[puzzle.kind] = id)}
>
  {#each toolsOf(puzzle) as tool (tool.id)}
    <RadioGroup.Item
      class="icon-button"
      value={tool.id}
      aria-label={tool.label}
      aria-keyshortcuts={tool.key}
      title="{tool.label} ({tool.key})"
    >
      <tool.icon size={19} />
    </RadioGroup.Item>
  {/each}
</RadioGroup.Root>

<style>
  :global(.tool-rail) {
    display: grid;
    align-self: center;
    gap: 2px;
    padding: 4px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--panel);
  }

  :global(.tool-rail .icon-button) {
    width: 36px;
    height: 36px;
  }
</style>
