<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Values } from '@shared/board/values'
  import type { BoardStyle } from '@shared/draw/scene'
  import { gridOf } from '@shared/puzzles/puzzle'
  import Finish from './Finish.svelte'
  import type { Game } from './game.svelte'
  import type { HintWalk } from './hint-walk.svelte'
  import { dropStrayTaps } from './one-action'
  import { PlayInput } from './play-input.svelte'
  import PlayBoard from './PlayBoard.svelte'
  import PlayPad from './PlayPad.svelte'
  import PlayTools from './PlayTools.svelte'

  interface Props {
    game: Game
    boardStyle: BoardStyle
    /** With the only answer, the player can check and reveal. */
    answer?: Values
    offersHints: boolean
    walk?: HintWalk
    /** Candidates to show in place of the player's own marks. */
    possible?: number[]
    /** The lines that go before the result when it is copied. */
    naming: string[]
    /** The puzzle's, which goes after the result. */
    link?: string
    header: Snippet
    /** Takes the place of the tools and the pad. */
    panel?: Snippet
    /** Shown where there is room to spare. */
    aside?: Snippet
    /** What to offer after a win. */
    onward?: Snippet
  }

  const { game, answer, ...props }: Props = $props()

  const input = $derived(new PlayInput(game))
  const { width, height } = $derived(gridOf(game.puzzle))
  const status = $derived(
    game.remark ?? { text: game.clashes[0]?.text ?? '', tone: 'bad' as const },
  )

  $effect(dropStrayTaps)

  $effect(() => {
    if (!game.isTimed) return
    const timer = setInterval(() => document.hidden || game.tick(), 1000)
    return () => clearInterval(timer)
  })
</script>

<div class="play">
  <div class="layout" style:--shape={height / width}>
    <header class="row">{@render props.header()}</header>
    <PlayBoard
      {game}
      {input}
      {answer}
      boardStyle={props.boardStyle}
      walk={props.walk}
      possible={props.possible}
    />
    <div class="controls">
      {#if game.isWon}
        <Finish {game} naming={props.naming} link={props.link} onward={props.onward} />
      {:else}
        <div class={['moves', { covered: props.panel }]}>
          <p
            class="outcome toned"
            aria-live="polite"
            data-tone={status.text ? status.tone : 'plain'}
          >
            {status.text || game.play.help}
          </p>
          <PlayTools {game} {input} {answer} offersHints={props.offersHints} />
          {#if game.play.digits}
            <PlayPad {game} {input} largest={game.play.digits.largest(game.puzzle)} />
          {/if}
        </div>
        {#if props.panel}<div class="panel">{@render props.panel()}</div>{/if}
      {/if}
    </div>
    {#if props.aside}<div class="aside scrolls">{@render props.aside()}</div>{/if}
  </div>
</div>

<style>
  .play {
    position: relative;
    flex: 1;
    min-height: 0;
    container: play / size;
  }

  .layout {
    display: grid;
    grid-template:
      'header' auto
      'board' minmax(0, calc(100cqw * var(--shape)))
      'controls' 1fr / minmax(0, 1fr);
    height: 100%;
  }

  header {
    grid-area: header;
    flex-wrap: wrap;
    gap: 0 2px;
    min-height: 44px;
    padding: 0 4px;
  }

  /* Its height never changes with what it holds, so the board stays where it is. */
  .controls {
    display: grid;
    grid-area: controls;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    justify-self: center;
    width: min(100%, 520px);
    min-height: 136px;
    padding: 0 6px 6px;
  }

  .controls:has(:global(.two-rows)) {
    min-height: 176px;
  }

  /* A board that can be zoomed has a use for all the height that there is. */
  @container play (max-aspect-ratio: 5 / 4) {
    .layout:has(:global(.zoom)) {
      grid-template-rows: auto minmax(0, 1fr) min-content;
    }

    .layout:has(:global(.zoom)) :global(.pad) {
      flex: none;
      grid-auto-rows: 42px;
      grid-template-columns: repeat(var(--half), minmax(0, 1fr));
    }
  }

  .moves,
  .panel {
    display: flex;
    grid-area: 1 / 1;
    flex-direction: column;
    gap: 4px;
    min-height: 0;
  }

  .panel {
    padding-top: 4px;
    contain: size;
  }

  .covered {
    visibility: hidden;
  }

  .outcome {
    display: grid;
    flex: none;
    place-items: center;
    height: 32px;
    font-size: 13px;
    line-height: 1.2;
    text-align: center;
  }

  .outcome:not([data-tone='plain']) {
    font-weight: 600;
  }

  .aside {
    display: none;
    grid-area: aside;
  }

  @container play (min-aspect-ratio: 5 / 4) {
    .layout {
      grid-template:
        'board header' auto
        'board controls' minmax(0, 1fr) / min(100cqh / var(--shape), 100cqw - 296px) minmax(
          290px,
          360px
        );
      justify-content: center;
      column-gap: 6px;
    }
  }

  @container play (min-aspect-ratio: 5 / 4) and (min-height: 560px) {
    .layout {
      grid-template:
        'header header' minmax(56px, auto)
        'board controls' 340px
        'board aside' minmax(0, 1fr) / minmax(0, calc((100cqh - 72px) / var(--shape))) 360px;
      column-gap: 16px;
      padding: 0 8px 16px;
    }

    .aside {
      display: block;
      padding: 8px 6px 0;
    }
  }
</style>
