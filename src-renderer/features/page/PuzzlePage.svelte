<script lang="ts">
  import { ChevronLeft, ChevronRight, LayoutGrid } from '@lucide/svelte'
  import { untrack } from 'svelte'
  import type { Finding } from '@shared/board/values'
  import { rulesOf } from '@shared/kinds'
  import type { Playable } from '@shared/puzzles/playable'
  import { titleOf } from '@shared/puzzles/puzzle'
  import { clashOverlay } from '@renderer/ui/board/overlays'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'
  import { Game } from '../play/game.svelte'
  import PlayArea from '../play/PlayArea.svelte'
  import NoticesButton from './NoticesButton.svelte'
  import { progressOf, remember } from './progress'

  const { playable, number, count }: { playable: Playable; number: number; count: number } =
    $props()

  const { id, puzzle, solution } = untrack(() => playable)
  const rules = rulesOf(puzzle)
  const answer = solution && rules.values(puzzle, solution)
  const game = new Game(puzzle, progressOf(id))
  const blank = JSON.stringify(game.play.start(puzzle))

  let isKept = $state(true)
  let hasLetters = $state(false)
  /** The last check, until the next move. */
  let checked: Finding | null = $derived(game.marks && null)

  $effect(() => {
    const { marks, seconds, isWon } = game
    const state = isWon ? 'solved' : JSON.stringify(marks) === blank ? 'new' : 'started'
    isKept = remember(id, { marks, seconds, state })
  })

  function check(answer: number[]) {
    const wrong = game.play
      .entries(puzzle, game.marks)
      .filter(([cell, value]) => answer[cell] !== value)
    const cells = wrong.map(([cell]) => cell)
    const text = ['No mistakes so far.', 'One cell is wrong.'][cells.length]
    checked = { cells, text: text ?? `${cells.length} cells are wrong.` }
  }

  function reveal(answer: number[]) {
    const isOpen = (cell: number) => answer[cell] !== 0 && game.marks.values[cell] !== answer[cell]
    const cell = isOpen(game.cursor) ? game.cursor : answer.findIndex((_, cell) => isOpen(cell))
    if (cell < 0) check(answer)
    else game.enter([[cell, answer[cell]]])
  }

  function onkeydown(event: KeyboardEvent) {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return
    if (event.shiftKey) game.redo()
    else game.undo()
  }

  const goTo = (place: number | string) => (location.hash = String(place))
</script>

<svelte:window {onkeydown} />

<main class="stage">
  <header class="row">
    {#if count > 1}<IconButton
        icon={LayoutGrid}
        label="All puzzles"
        onclick={() => goTo('')}
      />{/if}
    <h1 class="grow clipped" dir="auto">{count > 1 ? `${number}. ` : ''}{titleOf(puzzle)}</h1>
    {#if count > 1}
      <IconButton
        icon={ChevronLeft}
        label="Previous puzzle"
        disabled={number === 1}
        onclick={() => goTo(number - 1)}
      />
      <IconButton
        icon={ChevronRight}
        label="Next puzzle"
        disabled={number === count}
        onclick={() => goTo(number + 1)}
      />
    {/if}
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="about quiet scrolls" tabindex="0" role="note">
    <p>{rules.instructions(puzzle)}</p>
    {#if puzzle.notes}<p class="notes">{puzzle.notes}</p>{/if}
    {#if puzzle.author}<p>By <bdi>{puzzle.author}</bdi></p>{/if}
  </div>
  <PlayArea
    {game}
    boardStyle={{ regionMarks: hasLetters ? 'letters' : 'none', monochrome: false }}
    overlays={checked ? [clashOverlay(checked.cells)] : []}
    message={checked?.text}
  />
  <footer class="row">
    {#if game.isWon && number < count}
      <button class="button primary" onclick={() => goTo(number + 1)}>Play the next</button>
    {:else if answer && !game.isWon}
      <button class="button" onclick={() => check(answer)}>Check</button>
      <button class="button" onclick={() => reveal(answer)}>Reveal a cell</button>
    {/if}
    {#if 'regions' in puzzle}
      <button class="button" aria-pressed={hasLetters} onclick={() => (hasLetters = !hasLetters)}>
        Letters
      </button>
    {/if}
  </footer>
  {#if !isKept}<p class="about quiet">
      This browser does not let the page keep your progress.
    </p>{/if}
  {#if count === 1}<NoticesButton />{/if}
</main>

<style>
  main {
    max-width: 820px;
    height: 100dvh;
    min-height: 520px;
    margin: auto;
    padding: 10px 8px 14px;
  }

  h1 {
    font-size: 18px;
    font-weight: 600;
    text-align: center;
  }

  h1:not(:only-child) {
    padding-left: 36px;
  }

  .about {
    flex: none;
    max-height: 18dvh;
    padding: 0 10px;
    font-size: 13px;
    text-align: center;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }

  /* Unlike dir="auto", this gives each paragraph its own direction. */
  .notes {
    unicode-bidi: plaintext;
  }

  footer {
    justify-content: center;
    min-height: 38px;
  }

  footer .button {
    height: 38px;
  }
</style>
