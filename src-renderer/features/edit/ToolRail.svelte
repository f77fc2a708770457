<script lang="ts">
  import { RadioGroup } from 'bits-ui'
  import type { Puzzle } from '@shared/kinds'
  import { view } from '@renderer/document/view.svelte'
  import { activeTool } from './editing'
  import { toolGroupsOf } from './tools'

  const { puzzle }: { puzzle: Puzzle } = $props()
</script>

<RadioGroup.Root
  class="tool-rail boxed"
  aria-label="Tool"
  bind:value={() => activeTool(puzzle).id, (id) => (view.toolIds[puzzle.kind] = id)}
>
  {#each toolGroupsOf(puzzle) as group, index (index)}
    {#if index > 0}<div class="divider"></div>{/if}
    {#each group as tool (tool.id)}
      <RadioGroup.Item
        class="icon-button"
        value={tool.id}
        aria-label={tool.label}
        aria-keyshortcuts={tool.key}
        title="{tool.label} ({tool.key})"
      >
        <tool.icon size={19} />
        {#if tool.isNamed}<small>{tool.label}</small>{/if}
      </RadioGroup.Item>
    {/each}{/each}
</RadioGroup.Root>

<style>
  :global(.tool-rail) {
    display: flex;
    flex: none;
    flex-direction: column;
    align-self: center;
    max-height: 100%;
    overflow: hidden auto;
    scrollbar-width: none;
    padding: 4px;
  }

  /* In a low window the buttons close up, so that the rail stays one column. */
  :global(.tool-rail .icon-button) {
    flex: 0 1 auto;
    width: 36px;
    height: 36px;
    min-height: 25px;
  }

  :global(.tool-rail .icon-button:has(small)) {
    flex-direction: column;
    gap: 0;
    height: 44px;
    min-height: 36px;
  }

  small {
    font-size: 10px;
    line-height: 1.3;
  }

  .divider {
    flex: none;
    margin: 4px 6px;
    border-top: 1px solid var(--strong-line);
  }
</style>
