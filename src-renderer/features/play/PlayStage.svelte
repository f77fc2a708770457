<script lang="ts">
  import { titleOf } from '@shared/puzzles/puzzle'
  import { doc } from '@renderer/document/document.svelte'
  import { view } from '@renderer/document/view.svelte'
  import { clashOverlay, stepOverlay } from '@renderer/ui/board/overlays'
  import { run } from '@renderer/ui/commands'
  import type { Game } from './game.svelte'
  import PlayArea from './PlayArea.svelte'
  import { playtest } from './playtest.svelte'

  const { game }: { game: Game } = $props()

  const { hint, step, showsPossible, advice } = $derived(playtest)
</script>

<main class="stage">
  <div class="row">
    <h2 class="grow clipped">Playing <bdi>{titleOf(doc.selected)}</bdi></h2>
    <button class="button" onclick={() => run('playtest')}>Back to editing</button>
  </div>
  <PlayArea
    {game}
    boardStyle={view.boardStyle}
    notes={showsPossible ? advice.value?.possible : undefined}
    overlays={[
      ...(hint?.mistake ? [clashOverlay(hint.mistake.cells)] : []),
      ...(step ? [stepOverlay(step)] : []),
    ]}
  />
</main>

<style>
  h2 {
    padding-left: 9px;
    font-size: 15px;
  }
</style>
