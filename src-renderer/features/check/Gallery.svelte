<script lang="ts">
  import { Plus } from '@lucide/svelte'
  import { cellsOf } from '@shared/base/grid'
  import type { Suggestion } from '@shared/puzzles/advice'
  import { gridOf } from '@shared/puzzles/puzzle'
  import Thumbnail from '@renderer/ui/board/Thumbnail.svelte'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'
  import { coauthor } from './coauthor.svelte'
  import { changesOverlay } from './marks'
  import { whileOn } from './spotlight'

  interface Props {
    label: string
    suggestions: Suggestion[]
    /** The one that is on the board. */
    current?: Suggestion
    /** False where so much is new that marking it would only hide the board. */
    marksChanges?: boolean
    onchoose(suggestion: Suggestion): void
  }

  const { label, suggestions, current, marksChanges = true, onchoose }: Props = $props()

  const THUMBNAIL = 104

  /** A place in the list, whose suggestion may be replaced by a better one as the search goes on. */
  let pointedAt = $state(-1)

  $effect(() => {
    const pointed = suggestions[pointedAt]
    if (!pointed) return
    coauthor.preview = {
      puzzle: coauthor.asApplied(pointed),
      cells: marksChanges ? pointed.cells : cellsOf(gridOf(pointed.puzzle)),
    }
    return () => (coauthor.preview = null)
  })
</script>

<ol aria-label={label}>
  {#each suggestions as suggestion, i (i)}
    {const { text, cells, difficulty, score, isDraft } = $derived(suggestion)}
    <li class={{ current: suggestion === current }}>
      <button
        class="card"
        title={text}
        aria-current={suggestion === current}
        {...whileOn(
          () => (pointedAt = i),
          () => (pointedAt = -1),
        )}
        onclick={() => onchoose(suggestion)}
      >
        <span class="paper">
          <Thumbnail
            puzzle={coauthor.asApplied(suggestion)}
            size={THUMBNAIL}
            overlay={marksChanges ? changesOverlay(cells) : undefined}
          />
        </span>
        <span class="grade small figures">
          {difficulty ?? (isDraft ? 'solvable' : 'unique')}
          {score?.toFixed(1)}
        </span>
        {#if marksChanges}<span class="text quiet clamped">{text}</span>{/if}
      </button>
      <span class="add">
        <IconButton
          icon={Plus}
          label="Add to the pack"
          onclick={() => coauthor.addToPack(suggestion)}
        />
      </span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(112px, 1fr));
    gap: 4px;
    margin: 0 -4px;
  }

  li {
    position: relative;
    display: flex;
    justify-content: center;
  }

  .card {
    display: grid;
    align-content: start;
    width: 116px;
    padding: 4px;
    border-radius: 8px;
    text-align: left;
  }

  .card:hover {
    background: var(--sunken);
  }

  .current .card {
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  .paper {
    padding: 2px;
    border-radius: 4px;
  }

  .grade {
    padding-left: 2px;
    font-weight: 600;
    line-height: 26px;
  }

  .text {
    padding-left: 2px;
    font-size: 11.5px;
    line-height: 1.3;
  }

  .add {
    position: absolute;
    top: 113px;
    left: calc(50% + 31px);
  }

  .add :global(button) {
    width: 24px;
    height: 24px;
  }
</style>
