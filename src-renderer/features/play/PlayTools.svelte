<script lang="ts">
  import { Check, Eye, Lightbulb, Pencil, Redo2, Scan, Undo2 } from '@lucide/svelte'
  import type { Values } from '@shared/board/values'
  import type { Game } from './game.svelte'
  import type { PlayInput } from './play-input.svelte'
  import Restart from './Restart.svelte'
  import Tool from './Tool.svelte'

  interface Props {
    game: Game
    input: PlayInput
    answer?: Values
    offersHints: boolean
  }

  const { game, input, answer, offersHints }: Props = $props()

  const PENCILS = [
    { layer: 'notes', icon: Pencil, text: 'Pencil', label: 'Pencil marks' },
    { layer: 'corners', icon: Scan, text: 'Corner', label: 'Corner marks' },
  ] as const

  const REVEAL_QUESTION = {
    title: 'Reveal a cell?',
    text: 'Your result will say how many cells you revealed.',
    yes: 'Reveal',
  }

  const disabled = $derived(!game.isOpen)

  const reveal = () => answer && game.reveal(answer, game.play.digits ? input.selection : [])
</script>

<div class="icons centred">
  {#each game.play.digits ? PENCILS : [] as { layer, ...look } (layer)}
    <Tool
      {...look}
      {disabled}
      aria-pressed={input.layer === layer}
      onclick={() => input.togglePencil(layer)}
    />
  {/each}
  <Tool
    icon={Undo2}
    text="Undo"
    label="Undo move"
    disabled={!game.canUndo}
    onclick={() => game.undo()}
  />
  <Tool
    icon={Redo2}
    text="Redo"
    label="Redo move"
    disabled={!game.canRedo}
    onclick={() => game.redo()}
  />
  {#if offersHints}
    <Tool icon={Lightbulb} text="Hint" {disabled} onclick={() => game.askForHint()} />
  {/if}
  {#if answer}
    <Tool icon={Check} text="Check" {disabled} onclick={() => game.check(answer)} />
    <Tool
      icon={Eye}
      text="Reveal"
      label="Reveal a cell"
      {disabled}
      question={game.attempt.revealed.length === 0 ? REVEAL_QUESTION : undefined}
      onclick={reveal}
    />
  {/if}
  <Restart {game} />
</div>
