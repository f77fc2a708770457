<script lang="ts">
  import { Check, X } from '@lucide/svelte'
  import type { RuleSet } from '@shared/genres/genre'
  import { illustrated } from '@shared/regions/examples'
  import type { Rule } from '@shared/rules'
  import Thumbnail from '@renderer/ui/board/Thumbnail.svelte'

  const { set, rule }: { set: RuleSet; rule: Rule } = $props()

  // A stroke makes a new puzzle, and must not redraw these.
  const key = $derived(JSON.stringify([{ fill: set.fill, mark: set.mark }, rule]))
  const drawn = $derived(illustrated(...(JSON.parse(key) as [RuleSet, Rule])))
</script>

<span class="pictures" aria-hidden="true">
  {#if drawn}
    {#each [drawn.right, drawn.wrong] as values, isWrong (isWrong)}
      {const Sign = isWrong ? X : Check}
      <span
        class="picture"
        data-tone={isWrong ? 'bad' : 'good'}
        title={isWrong ? 'Wrong' : 'Right'}
      >
        <Thumbnail puzzle={drawn.puzzle} size={42} filling={{ values }} />
        <Sign size={11} strokeWidth={3.5} />
      </span>
    {/each}
  {/if}
</span>

<style>
  .pictures {
    display: flex;
    flex: none;
    gap: 3px;
    width: 87px;
  }

  .picture {
    display: grid;
    justify-items: center;
    gap: 1px;
    color: var(--tone);
  }
</style>
