<script lang="ts">
  import { Pause, Play } from '@lucide/svelte'
  import { clockOf } from './attempt'
  import type { Game } from './game.svelte'

  const { game }: { game: Game } = $props()

  const Glyph = $derived(game.isPaused ? Play : Pause)
  const canPause = $derived(game.attempt.seconds !== null && !game.isWon)
</script>

<span class="clock" role="timer">{clockOf(game.attempt)}</span>
<button
  class="icon-button"
  aria-label="Pause"
  title="Pause"
  aria-pressed={game.isPaused}
  disabled={!canPause}
  onclick={() => (game.isPaused = !game.isPaused)}
>
  <Glyph size={17} />
</button>

<style>
  .clock {
    padding-left: 4px;
    color: var(--quiet);
    font-variant-numeric: tabular-nums;
  }
</style>
