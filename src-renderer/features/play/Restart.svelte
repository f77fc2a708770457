<script lang="ts">
  import { RotateCcw } from '@lucide/svelte'
  import type { Game } from './game.svelte'
  import Tool from './Tool.svelte'

  const { game }: { game: Game } = $props()

  const question = {
    title: 'Start again?',
    text: 'This clears the board and the clock. Undo brings both back.',
    yes: 'Start again',
  }
</script>

<Tool
  icon={RotateCcw}
  text="Restart"
  disabled={game.attempt.seconds === null}
  {question}
  onclick={() => game.restart()}
/>
