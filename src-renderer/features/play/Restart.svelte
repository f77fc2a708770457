<script lang="ts">
  import { RotateCcw } from '@lucide/svelte'
  import type { Game } from './game.svelte'
  import Question from './Question.svelte'
  import Tool from './Tool.svelte'

  const { game }: { game: Game } = $props()

  let isAsking = $state(false)
</script>

<Tool
  icon={RotateCcw}
  text="Restart"
  disabled={game.attempt.seconds === null}
  onclick={() => (isAsking = true)}
/>

{#if isAsking}
  <Question
    title="Start again?"
    yes="Start again"
    onyes={() => game.restart()}
    onclose={() => (isAsking = false)}
  >
    This clears the board and the clock. Undo brings both back.
  </Question>
{/if}
