<script lang="ts">
  import { ArrowLeft, Eye, Shuffle } from '@lucide/svelte'
  import { range } from '@shared/base/lists'
  import { freshSeed } from '@shared/base/random'
  import { capitalized } from '@shared/base/words'
  import { rulesOf } from '@shared/kinds'
  import type { Sample } from '@shared/puzzles/advice'
  import { captionOf, fingerprintOf, gridOf, ownRulesOf } from '@shared/puzzles/puzzle'
  import { asCustom, withGenre } from '@shared/puzzles/rule-changes'
  import type { CustomPuzzle } from '@shared/regions/puzzle'
  import { Query } from '@renderer/analysis/query.svelte'
  import { runJob } from '@renderer/bridge'
  import { doc } from '@renderer/document/document.svelte'
  import { notices } from '@renderer/document/notices.svelte'
  import { view } from '@renderer/document/view.svelte'
  import Thumbnail from '@renderer/ui/board/Thumbnail.svelte'
  import Modal from '@renderer/ui/widgets/Modal.svelte'
  import { Game } from '../play/game.svelte'
  import PlayArea from '../play/PlayArea.svelte'
  import Rules from '../play/Rules.svelte'

  const { onclose }: { onclose(): void } = $props()

  const [COUNT, SIDE, GENERATING_MS] = [6, 168, 60_000]

  const puzzle = doc.puzzle && asCustom(doc.puzzle)
  const genre = puzzle && ownRulesOf(puzzle)

  let seed = $state(freshSeed())

  let added = $state.raw<Sample[]>([])

  let showsSolutions = $state(false)

  const search = new Query<Sample[]>(
    () => seed,
    async ({ signal, onProgress }) => {
      const found: Sample[] = []
      for (let i = 0; i < COUNT && puzzle && genre; i++) {
        const input = { puzzle, seed: `${seed} ${i}`, timeoutMs: GENERATING_MS }
        const sample = await runJob('sample', input, { signal })
        if (!sample) break
        const named = withGenre(sample.puzzle as CustomPuzzle, genre)
        if (found.every((other) => fingerprintOf(other.puzzle) !== fingerprintOf(named)))
          found.push({ ...sample, puzzle: named })
        onProgress([...found])
      }
      return found
    },
    { pauseMs: 0 },
  ).follow()
  const { value: samples = [], isWorking, error } = $derived(search)

  function add(sample: Sample) {
    doc.append([sample.puzzle])
    added = [...added, sample]
  }

  let played = $state.raw<Sample>()
  const game = $derived(played && new Game(played.puzzle))
</script>

{#snippet choices()}
  <span class="quiet grow">
    {isWorking ? 'Generating…' : samples.length > 0 ? 'Each has exactly one solution.' : ''}
  </span>
  <button
    class="button"
    aria-pressed={showsSolutions}
    onclick={() => (showsSolutions = !showsSolutions)}
  >
    <Eye size={15} /> Solutions
  </button>
  <button class="button" onclick={() => (seed = freshSeed())}>
    <Shuffle size={15} /> Others
  </button>
{/snippet}

<Modal
  footer={played ? undefined : choices}
  title="How these rules play"
  width={played ? 740 : 3 * SIDE + 90}
  {onclose}
>
  {#if played && game}
    <Rules puzzle={played.puzzle} />
    <div class="playing">
      <PlayArea
        {game}
        answer={rulesOf(played.puzzle).values(played.puzzle, played.solution)}
        offersHints={false}
        boardStyle={view.boardStyle}
        naming={[captionOf(played.puzzle)]}
      >
        {#snippet header()}
          <button class="button" onclick={() => (played = undefined)}>
            <ArrowLeft size={15} /> Back
          </button>
        {/snippet}
      </PlayArea>
    </div>
  {/if}
  <ul hidden={!!played} aria-label="Small puzzles" aria-busy={isWorking}>
    {#each samples as sample (sample)}
      {const { puzzle: made, solution, difficulty } = $derived(sample)}
      <li>
        <span class="paper" role="img" aria-label={captionOf(made)}>
          <Thumbnail
            puzzle={made}
            size={SIDE - 8}
            solution={showsSolutions ? solution : undefined}
          />
        </span>
        <div class="row">
          <span class="quiet grow">
            {gridOf(made).width}×{gridOf(made).height} · {capitalized(difficulty ?? 'unique')}
          </span>
          <button class="link" onclick={() => (played = sample)}> Play </button>
          <button
            class="link"
            disabled={added.includes(sample)}
            onclick={() => notices.guard(() => add(sample))}
          >
            Add
          </button>
        </div>
      </li>
    {/each}
    {#each range(isWorking ? COUNT - samples.length : 0) as i (i)}
      <li class="waiting" style:height="{SIDE}px" aria-hidden="true"></li>
    {/each}
  </ul>
  {#if error || (!isWorking && samples.length === 0)}
    <p class="note" data-tone="caution" role="alert">
      {#if error}The search stopped: {error}.
      {:else}No small puzzle with these rules turned up. They may contradict each other, or need a
        larger board.{/if}
    </p>
  {/if}
</Modal>

<style>
  .playing {
    display: flex;
    flex: none;
    height: 360px;
  }

  ul:not([hidden]) {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 14px 24px;
  }

  .row {
    gap: 10px;
    height: 26px;
    padding: 0 4px;
    white-space: nowrap;
  }

  .waiting {
    margin-bottom: 26px;
    border-radius: 6px;
    background: var(--sunken);
  }
</style>
