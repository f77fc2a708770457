<script lang="ts">
  import type { Finding } from '@shared/board/values'
  import { view } from '@renderer/document/view.svelte'
  import type { Icon } from '@renderer/ui/widgets/icon'
  import { spotlights } from './spotlight'

  const { findings, icon: Glyph }: { findings: Finding[]; icon: Icon } = $props()

  const MOST_SHOWN = 8
</script>

<ul class="flush">
  {#each findings.slice(0, MOST_SHOWN) as { text, cells }, i (i)}
    <li>
      <button
        class="list-button"
        {...spotlights(cells)}
        onclick={() => (view.cursor = cells[0] ?? view.cursor)}
      >
        <Glyph size={15} />
        {text}
      </button>
    </li>
  {/each}
</ul>
{#if findings.length > MOST_SHOWN}
  <p class="quiet">and {findings.length - MOST_SHOWN} more</p>
{/if}
