<script lang="ts">
  import {
    ArrowRight,
    CalendarDays,
    CircleQuestionMark,
    LayoutGrid,
    SkipForward,
  } from '@lucide/svelte'
  import { untrack } from 'svelte'
  import { distinct } from '@shared/base/lists'
  import { rulesOf } from '@shared/kinds'
  import type { Hint } from '@shared/puzzles/logic'
  import { titleOf } from '@shared/puzzles/puzzle'
  import { Query } from '@renderer/analysis/query.svelte'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'
  import Modal from '@renderer/ui/widgets/Modal.svelte'
  import Clock from '../play/Clock.svelte'
  import { walkOf } from '../play/hint-walk.svelte'
  import HintCard from '../play/HintCard.svelte'
  import HowToPlay from '../play/HowToPlay.svelte'
  import PlayArea from '../play/PlayArea.svelte'
  import Rules from '../play/Rules.svelte'
  import { askForHint } from './hints'
  import { KeptGame } from './kept-game.svelte'
  import { CONTENTS, detailsOf, headingOf, nextUnsolved, type Entry } from './listing'
  import NoticesButton from './NoticesButton.svelte'
  import { settings } from './settings.svelte'

  interface Props {
    entry: Entry
    /** Every puzzle that is out. */
    entries: Entry[]
    /** The pack's. */
    title: string
    isAlone: boolean
  }

  const { entry, entries, title, isAlone }: Props = $props()

  const { puzzle, solution, isProved = false } = untrack(() => entry)
  const rules = rulesOf(puzzle)
  const answer = solution && rules.values(puzzle, solution)
  const kept = new KeptGame(untrack(() => entry))
  const { game } = kept

  let showsRules = $state(false)

  const heading = $derived(isAlone ? titleOf(puzzle) : headingOf(entry))
  const details = $derived(detailsOf(entry))
  const next = $derived(nextUnsolved(entries, entry))
  const hasLetters = $derived(settings.letters && rules.paint?.(puzzle) !== undefined)

  const question = $derived({ marks: game.marks, hasLetters })
  const hint = new Query<Hint>(
    () => game.wantsHint && question,
    ({ signal }) =>
      askForHint(
        { puzzle, answer: answer ?? [], position: game.position, letters: hasLetters },
        signal,
      ),
    { pauseMs: 0 },
  )
  hint.follow()
  const walk = $derived(walkOf(game, hint.value))

  $effect(() => {
    void [game.marks, game.attempt]
    untrack(() => kept.sync())
  })

  /** A tab in the background may have been told of nothing. */
  function comeBack() {
    kept.sync()
    if (!document.hidden) game.isElsewhere = false
  }

  function onkeydown(event: KeyboardEvent) {
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase()
    if ((key !== 'z' && key !== 'y') || document.querySelector('dialog[open]')) return
    event.preventDefault()
    if (key === 'y' || event.shiftKey) game.redo()
    else game.undo()
  }

  const goTo = (address?: string) => (location.hash = address ?? CONTENTS)
</script>

<svelte:window {onkeydown} onstorage={() => kept.sync()} onfocus={comeBack} onpageshow={comeBack} />
<svelte:document onvisibilitychange={comeBack} />

{#snippet hintPanel()}
  <HintCard
    {game}
    {walk}
    error={hint.error}
    deadEnd="There is no step to explain from here. Reveal can fill a cell."
  />
{/snippet}

<main>
  <PlayArea
    {game}
    {answer}
    {walk}
    offersHints={isProved}
    boardStyle={{ regionMarks: hasLetters ? 'letters' : 'none', monochrome: false }}
    naming={[distinct([title, heading]).join(' · '), details].filter(Boolean)}
    panel={game.wantsHint && game.isOpen ? hintPanel : undefined}
  >
    {#snippet header()}
      {#if !isAlone}
        <IconButton
          icon={entry.date ? CalendarDays : LayoutGrid}
          label="All puzzles"
          onclick={() => goTo()}
        />
      {/if}
      <div class="name grow">
        <h1 dir="auto" title={heading}>{heading}</h1>
        <p class="quiet clipped">
          {#if puzzle.houseRules}
            <!-- A phone has no room for the rules beside the board, and these cannot be guessed. -->
            <button class="link" onclick={() => (showsRules = true)}>House rules</button> ·
          {/if}
          {details}
        </p>
      </div>
      <Clock {game} />
      <span class={{ noted: puzzle.notes || puzzle.houseRules }}>
        <IconButton
          icon={CircleQuestionMark}
          label="How to play"
          onclick={() => (showsRules = true)}
        />
      </span>
      {#if next}
        <IconButton icon={SkipForward} label="Next unsolved" onclick={() => goTo(next.id)} />
      {/if}
    {/snippet}
    {#snippet aside()}<Rules {puzzle} />{/snippet}
    {#snippet onward()}
      {#if !isAlone}
        <button class="button primary grow" onclick={() => goTo(next?.id)}>
          {next ? 'Play the next' : 'See them all'}
          <ArrowRight size={16} />
        </button>
      {/if}
    {/snippet}
  </PlayArea>
  {#if kept.isRefused}
    <p class="refused" role="alert">This browser does not let the page keep your progress.</p>
  {/if}
</main>

{#if showsRules}
  <Modal title="How to play" onclose={() => (showsRules = false)}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <p class="full-name" tabindex="0"><strong dir="auto">{heading}</strong></p>
    <HowToPlay {puzzle} generated={entry.example}>
      {#if rules.paint?.(puzzle)}
        <label class="row">
          <input type="checkbox" bind:checked={settings.letters} /> Show a letter for each region
        </label>
      {/if}
    </HowToPlay>
    {#if isAlone}<NoticesButton />{/if}
  </Modal>
{/if}

<style>
  main {
    display: flex;
    flex-direction: column;
    max-width: 1240px;
    height: 100dvh;
    min-height: 250px;
    margin: auto;
  }

  .name {
    line-height: 1.15;
  }

  .name:first-child {
    padding-left: 8px;
  }

  h1 {
    display: -webkit-box;
    overflow: hidden;
    font-size: clamp(13px, 3.2cqmin, 19px);
    font-weight: 600;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .name p {
    font-size: clamp(11px, 2cqmin, 13px);
  }

  .noted {
    position: relative;
  }

  .noted::after {
    position: absolute;
    top: 6px;
    right: 4px;
    width: 7px;
    height: 7px;
    border-radius: 50%;
    background: var(--accent);
    content: '';
  }

  .full-name {
    outline: none;
    overflow-wrap: anywhere;
  }

  .refused {
    background: var(--caution-wash);
    color: var(--caution);
    font-size: 12px;
    text-align: center;
  }
</style>
