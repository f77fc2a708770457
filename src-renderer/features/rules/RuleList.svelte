<script lang="ts">
  import { BookmarkPlus, LayoutGrid, Plus, SquareMinus } from '@lucide/svelte'
  import { groupBy } from '@shared/base/lists'
  import { listed } from '@shared/base/words'
  import { labelsIn } from '@shared/constraints/lists'
  import { rulesOf } from '@shared/kinds'
  import type { GenreFindings, RuleFindings } from '@shared/puzzles/advice'
  import { boardKey } from '@shared/puzzles/puzzle'
  import type { CustomPuzzle } from '@shared/regions/puzzle'
  import { formsFor, type Rule } from '@shared/rules'
  import { live } from '@renderer/analysis/live.svelte'
  import { Query } from '@renderer/analysis/query.svelte'
  import { runJob } from '@renderer/bridge'
  import { view } from '@renderer/document/view.svelte'
  import { loadEditor } from '@renderer/kinds'
  import { changeRules } from './changes'
  import RuleRow from './RuleRow.svelte'
  import { holeTool } from './shape'
  import { takeTool } from './tools'

  const { puzzle }: { puzzle: CustomPuzzle } = $props()

  const FINDING_MS = 20_000
  const GENRE_KEYS = ['fill', 'rules', 'width', 'height', 'holes', 'constraints']

  // A change may make it either, and the board must not wait for its editor.
  void loadEditor('custom')
  void loadEditor('queens')

  const ofBoard = new Query<RuleFindings>(
    () => live.judgement && boardKey(puzzle),
    ({ signal }) => runJob('ruleFindings', { puzzle, timeoutMs: FINDING_MS }, { signal }),
  ).follow()
  const ofGenre = new Query<GenreFindings>(
    () => JSON.stringify(GENRE_KEYS.map((key) => puzzle[key])),
    ({ signal }) => runJob('genreFindings', { puzzle, timeoutMs: FINDING_MS }, { signal }),
  ).follow()

  const { contradiction, freedom, narrowness } = $derived(ofGenre.value ?? {})
  const caution = $derived(
    narrowness ?? (live.judgement?.verdict === 'unique' ? undefined : freedom),
  )
  let adder: HTMLElement

  const wordsIn = (rule: Rule) =>
    String(
      Object.values(rule)
        .filter((value) => typeof value !== 'number')
        .sort(),
    )

  /** Its place among the rules on offer whatever its numbers are, so that its row stays where it is. */
  const formOf = (rule: Rule) =>
    formsFor(puzzle.fill).findIndex((form) => wordsIn(form) === wordsIn(rule))

  const rows = $derived(
    [...groupBy(puzzle.rules.keys(), (at) => formOf(puzzle.rules[at]))]
      .flatMap(([form, places]) => places.map((at, i) => ({ at, form, key: `${form} ${i}` })))
      .sort((a, b) => a.form - b.form),
  )

  function remarkOn(at: number) {
    if (contradiction)
      return contradiction.rules.includes(at)
        ? ({ text: 'Part of the contradiction', tone: 'bad' } as const)
        : undefined
    if (ofBoard.value?.clashing.includes(at))
      return { text: 'Part of the clash', tone: 'bad' } as const
    if (ofBoard.value?.idle.includes(at))
      return { text: 'Does no work in this puzzle', tone: 'plain' } as const
  }

  function remove(at: number) {
    // The button goes with its rule, and would take the focus with it.
    if (changeRules(puzzle, { ...puzzle, rules: puzzle.rules.toSpliced(at, 1) }))
      adder.focus({ preventScroll: true })
  }
</script>

<section aria-label="Rules of this puzzle">
  <h3 class="clipped">
    <bdi>{puzzle.name?.trim() ? rulesOf(puzzle).variant(puzzle) : 'Your own rules'}</bdi>
  </h3>
  <ul>
    {#each rows as { at, key } (key)}
      <RuleRow {puzzle} {at} remark={remarkOn(at)} onremove={() => remove(at)} />
    {:else}
      <li class="quiet">There is no rule yet.</li>
    {/each}
  </ul>
  {#if puzzle.constraints?.length}
    <p class="quiet small">
      On this board alone: {listed(labelsIn(puzzle.constraints))}. A kept genre, Show me some and
      Generate leave these out.
    </p>
  {/if}
  <div class="actions">
    <div class="wide" aria-live="polite">
      {#if contradiction}
        <p class="note" data-tone="bad">{contradiction.text}</p>
      {:else if caution}
        <p class="note" data-tone="caution">{caution}</p>
      {/if}
    </div>
    <button class="button" bind:this={adder} onclick={() => (view.dialog = 'addRule')}>
      <Plus size={15} /> Add a rule
    </button>
    <button class="button" onclick={() => takeTool(holeTool)}>
      <SquareMinus size={15} /> Shape
    </button>
    <button class="button" onclick={() => (view.dialog = 'samples')}>
      <LayoutGrid size={15} /> Show me some
    </button>
    <button class="button" onclick={() => (view.dialog = 'keepGenre')}>
      <BookmarkPlus size={15} /> Keep genre
    </button>
  </div>
</section>

<style>
  h3 {
    margin-bottom: 4px;
  }

  /* In sight however long the list is. */
  .actions {
    position: sticky;
    bottom: -14px;
    display: grid;
    grid-template-columns: auto auto;
    gap: 6px;
    margin: 0 -14px -10px;
    padding: 0 14px 10px;
    background: var(--panel);
  }

  .note {
    margin-top: 6px;
    font-size: 12px;
    line-height: 1.35;
  }

  .actions .button {
    padding: 0 6px;
  }
</style>
