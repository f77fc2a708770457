<script lang="ts">
  import { titleOf } from '@shared/puzzles/puzzle'
  import { doc } from '@renderer/document/document.svelte'
  import { view } from '@renderer/document/view.svelte'
  import { run } from '@renderer/ui/commands'
  import Clock from './Clock.svelte'
  import type { Game } from './game.svelte'
  import PlayArea from './PlayArea.svelte'
  import { playtest } from './playtest.svelte'

  const { game }: { game: Game } = $props()

  const { answer, walk, offersHints, showsPossible, advice } = $derived(playtest)
  const title = $derived(titleOf(doc.selected))
</script>

<main class="stage">
  <PlayArea
    {game}
    {answer}
    {walk}
    {offersHints}
    boardStyle={view.boardStyle}
    possible={showsPossible ? advice.value?.possible : undefined}
    naming={[title]}
  >
    {#snippet header()}
      <h2 class="grow clipped">Playing <bdi>{title}</bdi></h2>
      <Clock {game} />
      <button class="button" onclick={() => run('playtest')}>Back to editing</button>
    {/snippet}
  </PlayArea>
</main>

<style>
  .stage {
    padding-top: 1px;
  }

  h2 {
    padding-left: 5px;
    font-size: 15px;
  }

  .button {
    margin-left: 8px;
  }
</style>
