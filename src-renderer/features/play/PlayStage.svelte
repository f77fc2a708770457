<script lang="ts">
  import { titleOf } from '@shared/puzzles/puzzle'
  import { doc } from '@renderer/document/document.svelte'
  import { view } from '@renderer/document/view.svelte'
  import { clashOverlay } from '@renderer/ui/board/overlays'
  import { run } from '@renderer/ui/commands'
  import type { Game } from './game.svelte'
  import { drawnHint } from './hint-drawing'
  import PlayArea from './PlayArea.svelte'
  import { playtest } from './playtest.svelte'

  const { game }: { game: Game } = $props()

  const { hint, step, showsPossible, advice } = $derived(playtest)
  const possible = $derived(showsPossible ? advice.value?.possible : undefined)
  const shown = $derived({ values: game.marks.values, notes: possible ?? game.marks.notes })
  const drawn = $derived(
    step && drawnHint(game.puzzle, step, shown, playtest.candidatesAfter(playtest.stepIndex)),
  )
</script>

<main class="stage">
  <div class="row">
    <h2 class="grow clipped">Playing <bdi>{titleOf(doc.selected)}</bdi></h2>
    <button class="button" onclick={() => run('playtest')}>Back to editing</button>
  </div>
  <PlayArea
    {game}
    boardStyle={view.boardStyle}
    filling={drawn?.filling ?? (possible && shown)}
    overlays={[
      ...(hint?.mistake ? [clashOverlay(hint.mistake.cells)] : []),
      ...(drawn ? [drawn.overlay] : []),
    ]}
  />
</main>

<style>
  h2 {
    padding-left: 9px;
    font-size: 15px;
  }
</style>
