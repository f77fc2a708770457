<script lang="ts">
  import { ChevronUp } from '@lucide/svelte'
  import { filled } from '@shared/base/lists'
  import { sampleOf } from '@shared/constraints/places'
  import { toolState } from '@renderer/document/tool-state.svelte'
  import Thumbnail from '@renderer/ui/board/Thumbnail.svelte'
  import PopoverButton from '@renderer/ui/widgets/PopoverButton.svelte'
  import { inHand, ofShape } from './edits'

  const GROUPS = {
    Lines: ofShape('line'),
    'Between cells': ofShape('edge', 'corner'),
    'Cells, and the margin': ofShape('cell', 'area', 'row', 'diagonal'),
  }

  let open = $state(false)

  function take(type: string) {
    Object.assign(toolState, { constraintType: type, chosen: undefined })
    open = false
  }
</script>

<PopoverButton bind:open title="Constraints" label="Constraint: {inHand(toolState).label}">
  {#snippet face()}{inHand(toolState).label}<ChevronUp size={14} />{/snippet}
  {#each Object.entries(GROUPS) as [name, group] (name)}
    <h3 class="quiet">{name}</h3>
    <div class="types">
      {#each group as rules (rules.type)}
        <button
          class="icon-button"
          aria-pressed={rules === inHand(toolState)}
          title={rules.instruction(sampleOf(rules), 9, {})}
          onclick={() => take(rules.type)}
        >
          <span class="sample {rules.shape}">
            <Thumbnail
              size={['line', 'area'].includes(rules.shape) ? 56 : 132}
              puzzle={{
                kind: 'sudoku',
                size: 4,
                givens: filled(16, 0),
                constraints: [sampleOf(rules)],
              }}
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
    font-size: 12px;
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
