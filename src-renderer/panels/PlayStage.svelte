<script lang="ts">
  import { titleOf } from '@shared/puzzle'
  import { clashOverlay, stepOverlay } from '../board/overlays'
  import type { Game } from '../play/game.svelte'
  import PlayArea from '../play/PlayArea.svelte'
  import { run } from '../state/commands'
  import { doc } from '../state/document.svelte'
  import { playtest } from '../state/playtest.svelte'
  import { view } from '../state/view.svelte'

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
