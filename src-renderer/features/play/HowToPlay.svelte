<script lang="ts">
  import { ArrowRight } from '@lucide/svelte'
  import type { Snippet } from 'svelte'
  import type { Example } from '@shared/families/kind'
  import { rulesOf, type Puzzle } from '@shared/kinds'
  import { exampleFor } from '@shared/puzzles/puzzle'
  import Thumbnail from '@renderer/ui/board/Thumbnail.svelte'
  import Checkbox from '@renderer/ui/widgets/Checkbox.svelte'
  import KeyList from '@renderer/ui/widgets/KeyList.svelte'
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

  const { play } = $derived(rulesOf(puzzle))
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
    <div class="row centred" role="img" aria-label="A small example, and its solution">
      <Thumbnail puzzle={example.puzzle} size={106} />
      <ArrowRight size={18} />
      <Thumbnail puzzle={example.puzzle} size={106} solution={example.solution} />
    </div>
    <figcaption class="quiet">{example.text}</figcaption>
  </figure>{/if}
<p>{play.help}</p>
<KeyList rows={[['Arrows', 'Move'], ...play.keys, ...tens]} />
{#each offered as assist (assist)}
  <Checkbox label={ASSIST_LABELS[assist]} bind:checked={assists[assist]} />
{/each}
{@render children?.()}

<style>
  figure .row {
    margin-bottom: 8px;
  }
</style>
