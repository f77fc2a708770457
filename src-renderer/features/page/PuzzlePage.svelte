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
  import { CONTENTS } from '@shared/board/schedule'
  import { isDrawn } from '@shared/constraints'
  import { labelsIn } from '@shared/constraints/lists'
  import { rulesOf } from '@shared/kinds'
  import type { Hint } from '@shared/puzzles/logic'
  import type { PlayablePack } from '@shared/puzzles/playable'
  import { constraintsOf, titleOf } from '@shared/puzzles/puzzle'
  import { Query } from '@renderer/analysis/query.svelte'
  import Checkbox from '@renderer/ui/widgets/Checkbox.svelte'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'
  import Modal from '@renderer/ui/widgets/Modal.svelte'
  import Clock from '../play/Clock.svelte'
  import { walkOf } from '../play/hint-walk.svelte'
  import HintCard from '../play/HintCard.svelte'
  import HowToPlay from '../play/HowToPlay.svelte'
  import PlayArea from '../play/PlayArea.svelte'
  import Rules from '../play/Rules.svelte'
  import { askForHint } from './hints'
  import Footer from './Footer.svelte'
  import { KeptGame } from './kept-game.svelte'
  import { detailsOf, headingOf, linkTo, nextUnsolved, streakOf, type Entry } from './listing'
  import { settings } from './settings.svelte'

  interface Props {
    entry: Entry
    /** Every puzzle that is out. */
    entries: Entry[]
    pack: PlayablePack
    isAlone: boolean
  }

  const { entry, entries, pack, isAlone }: Props = $props()

  const { puzzle, solution, isProved = false } = untrack(() => entry)
  const rules = rulesOf(puzzle)
  const answer = solution && rules.values(puzzle, solution)
  const kept = new KeptGame(untrack(() => entry))
  const { game } = kept

  /** A phone has no room for the rules beside the board, and these cannot be guessed from it. */
  const unseenRules = [
    ...labelsIn(constraintsOf(puzzle).filter((each) => !isDrawn(each))),
    ...(puzzle.houseRules ? ['House rules'] : []),
  ]
  /** A file's own address is of no use to anyone else, and says where it lies. */
  const home = $derived(
    pack.site.address ??
      (location.protocol.startsWith('http') && location.origin + location.pathname),
  )

  const heading = $derived(isAlone ? titleOf(puzzle) : headingOf(entry))
  const details = $derived(detailsOf(entry))
  const next = $derived(isAlone ? undefined : nextUnsolved(entries, entry, kept.isSolved))
  const streak = $derived(kept.isSolved && entry.date ? streakOf(entries) : 0)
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
  ).follow()
  const walk = $derived(walkOf(game, hint.value))

  $effect(() => {
    void game.saved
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

  const goTo = (other?: Entry) => (location.hash = other ? linkTo(other) : CONTENTS)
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
    naming={[
      distinct([pack.title, heading]).join(' · '),
      [details, streak > 1 && `${streak}-day streak`].filter(Boolean).join(' · '),
    ].filter(Boolean)}
    link={home ? home + linkTo(entry) : undefined}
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
      {#if pack.site.logo}<img src={pack.site.logo} alt="" />{/if}
      <div class="name grow">
        <h1 class="clamped" dir="auto" title={heading}>{heading}</h1>
        <p class="quiet clipped">{details}</p>
      </div>
      <Clock {game} />
      <span class={{ noted: puzzle.notes || puzzle.houseRules }}>
        <IconButton
          icon={CircleQuestionMark}
          label="How to play"
          onclick={() => (game.isCovered = true)}
        />
      </span>
      {#if next}
        <IconButton icon={SkipForward} label="Next unsolved" onclick={() => goTo(next)} />
      {/if}
      {#if unseenRules.length > 0}
        <button class="link unseen" onclick={() => (game.isCovered = true)}>
          {unseenRules.join(' · ')}
        </button>
      {/if}
    {/snippet}
    {#snippet aside()}<Rules {puzzle} />{/snippet}
    {#snippet onward()}
      {#if !isAlone}
        <button class="button primary grow" onclick={() => goTo(next)}>
          {next ? 'Play the next' : 'See them all'}
          <ArrowRight size={16} />
        </button>
      {:else if home && pack.puzzles.length > 1}
        <a class="button primary grow" href="{home}#{CONTENTS}" target="_blank">
          More puzzles <ArrowRight size={16} />
        </a>
      {/if}
    {/snippet}
  </PlayArea>
  {#if kept.isRefused}
    <p class="refused" role="alert">This browser does not let the page keep your progress.</p>
  {/if}
</main>

{#if game.isCovered}
  <Modal title="How to play" onclose={() => (game.isCovered = false)}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <p class="full-name" tabindex="0"><strong dir="auto">{heading}</strong></p>
    <HowToPlay {puzzle} generated={entry.example}>
      {#if rules.paint?.(puzzle)}
        <Checkbox label="Show a letter for each region" bind:checked={settings.letters} />
      {/if}
    </HowToPlay>
    <Footer {pack} />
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
    flex-basis: 0;
    line-height: 1.15;
  }

  img {
    max-width: 8cqw;
    object-fit: contain;
    max-height: 30px;
    margin-right: 4px;
    border-radius: 4px;
  }

  /* The puzzle's name needs the room. */
  @container play (max-width: 350px) or ((min-aspect-ratio: 5 / 4) and (max-height: 559px)) {
    img:not(:first-child) {
      display: none;
    }
  }

  img:first-child {
    max-width: 26cqw;
    margin-left: 6px;
  }

  .unseen {
    flex: 1 0 100%;
    min-height: 24px;
    font-size: 13px;
  }

  .name:first-child {
    padding-left: 8px;
  }

  h1 {
    --lines: 2;
    font-size: clamp(13px, 3.2cqmin, 19px);
    font-weight: 600;
    overflow-wrap: anywhere;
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
