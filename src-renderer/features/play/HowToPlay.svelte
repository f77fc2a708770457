<script lang="ts">
  import { ArrowRight } from '@lucide/svelte'
  import type { Snippet } from 'svelte'
  import type { Example } from '@shared/families/kind'
  import { rulesOf, type Puzzle } from '@shared/kinds'
  import { exampleFor } from '@shared/puzzles/puzzle'
  import Thumbnail from '@renderer/ui/board/Thumbnail.svelte'
  import { ASSIST_LABELS, assists, type Assist } from './assists.svelte'
  import Rules from './Rules.svelte'

  interface Props {
    puzzle: Puzzle
    /** For rules that have no worked example of their own. */
    generated?: Example<Puzzle>
    /** Further options. */
    children?: Snippet
  }

  const { puzzle, generated, children }: Props = $props()

  const { play, values } = $derived(rulesOf(puzzle))
  const example = $derived(exampleFor(puzzle) ?? generated)
  const tens = $derived(
    (play.digits?.largest(puzzle) ?? 0) > 9
      ? [['T 2', 'Write or pencil 12. A quick 1 2 writes it too']]
      : [],
  )
  const offered: Assist[] = $derived([
    ...(play.filler ? (['crosses'] as const) : []),
    ...(play.digits ? (['highlights', 'tidying'] as const) : []),
  ])
</script>

<Rules {puzzle} />
{#if example}<figure>
    <div class="row" role="img" aria-label="A small example, and its solution">
      <Thumbnail puzzle={example.puzzle} size={106} />
      <ArrowRight size={18} />
      <Thumbnail
        puzzle={example.puzzle}
        size={106}
        filling={{ values: values(example.puzzle, example.solution) }}
      />
    </div>
    <figcaption class="quiet">{example.text}</figcaption>
  </figure>{/if}
<p>{play.help}</p>
<dl>
  {#each [['Arrows', 'Move'], ...play.keys, ...tens] as [keys, effect] (keys)}
    <dt><kbd>{keys}</kbd></dt>
    <dd>{effect}</dd>
  {/each}
</dl>
{#each offered as assist (assist)}
  <label class="row">
    <input type="checkbox" bind:checked={assists[assist]} />
    {ASSIST_LABELS[assist]}
  </label>
{/each}
{@render children?.()}

<style>
  figure {
    margin: 0;
  }

  figure .row {
    justify-content: center;
    margin-bottom: 8px;
  }

  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 5px 10px;
  }

  @media (pointer: coarse) {
    dl {
      display: none;
    }
  }
</style>
