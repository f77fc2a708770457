<script lang="ts">
  import { ChevronUp } from '@lucide/svelte'
  import { filled } from '@shared/base/lists'
  import { isInMargin } from '@shared/constraints/lists'
  import { sampleOf } from '@shared/constraints/places'
  import { toolState } from '@renderer/document/tool-state.svelte'
  import Thumbnail from '@renderer/ui/board/Thumbnail.svelte'
  import PopoverButton from '@renderer/ui/widgets/PopoverButton.svelte'
  import { inHand, ofShape, type Offered } from './edits'

  const { offered }: { offered: Offered } = $props()

  const BLANK = { kind: 'sudoku' as const, size: 4, givens: filled(16, 0) }

  const held = $derived(inHand(offered, toolState))
  const cellsHeading = $derived(offered.some(isInMargin) ? 'Cells, and the margin' : 'Cells')
  const groups = $derived({
    Lines: ofShape(offered, 'line'),
    'Between cells': ofShape(offered, 'edge', 'corner'),
    [cellsHeading]: ofShape(offered, 'cell', 'area', 'row', 'diagonal'),
  })

  let open = $state(false)

  function take(type: string) {
    Object.assign(toolState, { constraintType: type, chosen: undefined })
    open = false
  }
</script>

<PopoverButton bind:open title="Constraints" label="Constraint: {held.label}">
  {#snippet face()}{held.label}<ChevronUp size={14} />{/snippet}
  {#each Object.entries(groups) as [name, group] (name)}
    <h3 class="quiet small">{name}</h3>
    <div class="types">
      {#each group as rules (rules.type)}
        <button
          class="icon-button"
          aria-pressed={rules === held}
          title={rules.own
            ? 'You choose which digits may be neighbours.'
            : rules.instruction(sampleOf(rules), 9, {})}
          onclick={() => take(rules.type)}
        >
          <span class="sample {rules.shape}">
            <Thumbnail
              size={['line', 'area'].includes(rules.shape) ? 56 : 132}
              puzzle={{ ...BLANK, constraints: [sampleOf(rules)] }}
            />
          </span>
          {rules.label}
        </button>
      {/each}
    </div>
  {/each}
</PopoverButton>

<style>
  h3 {
    margin: 6px 8px 2px;
  }

  .types {
    display: grid;
    grid-template-columns: repeat(8, 78px);
  }

  /* A small mark is shown close up. */
  .sample {
    display: grid;
    flex: none;
    place-content: center;
    width: 56px;
    height: 56px;
    overflow: hidden;
    border-radius: 4px;
  }

  .edge,
  .row,
  .diagonal {
    align-content: start;
  }

  .edge :global(> *) {
    margin-top: -22px;
  }

  .row :global(> *) {
    margin-left: 26px;
  }

  .diagonal {
    justify-content: start;
  }

  .types button {
    flex-direction: column;
    justify-content: start;
    gap: 4px;
    width: auto;
    height: 98px;
    padding: 6px 2px 0;
    color: inherit;
    font-size: 11.5px;
    line-height: 1.2;
    white-space: normal;
  }
</style>
