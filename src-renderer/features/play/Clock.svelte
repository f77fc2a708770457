<script lang="ts">
  import { Pause, Play } from '@lucide/svelte'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'
  import { clockOf } from './attempt'
  import type { Game } from './game.svelte'

  const { game }: { game: Game } = $props()

  const canPause = $derived(game.attempt.seconds !== null && !game.isWon)
</script>

<span class="clock quiet figures" role="timer">{clockOf(game.attempt)}</span>
<IconButton
  icon={game.isPaused ? Play : Pause}
  label="Pause"
  aria-pressed={game.isPaused}
  disabled={!canPause}
  onclick={() => (game.isPaused = !game.isPaused)}
/>

<style>
  .clock {
    padding-left: 4px;
  }
</style>
