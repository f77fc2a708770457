<script lang="ts">
  import { untrack } from 'svelte'
  import { bridge, request } from './bridge'
  import { coauthor } from './coauthor/coauthor.svelte'
  import { finishing } from './coauthor/finishing.svelte'
  import { DIALOGS } from './dialogs'
  import Notices from './dialogs/Notices.svelte'
  import RecoveryDialog from './dialogs/RecoveryDialog.svelte'
  import AddPuzzle from './pack/AddPuzzle.svelte'
  import PackPanel from './pack/PackPanel.svelte'
  import AnalysisPanel from './panels/AnalysisPanel.svelte'
  import PlayStage from './panels/PlayStage.svelte'
  import Stage from './panels/Stage.svelte'
  import TopBar from './panels/TopBar.svelte'
  import { isPictureFile } from './screenshot/queue.svelte'
  import { addPicture, addText, isInField, oncopy, onpaste } from './state/clipboard'
  import { commandFor, isBehindDialog, run, runFromMenu } from './state/commands'
  import { doc } from './state/document.svelte'
  import { pickToolByKey } from './state/editing'
  import { accept, lifecycle, openStarterPack, revert } from './state/files'
  import { kit } from './state/kit.svelte'
  import { live } from './state/live.svelte'
  import { notices } from './state/notices.svelte'
  import { playtest } from './state/playtest.svelte'
  import { solvePath } from './state/solve-path.svelte'
  import { survey } from './state/survey.svelte'
  import { verification } from './state/verification.svelte'
  import { view } from './state/view.svelte'

  live.follow()
  survey.follow()
  verification.follow()
  solvePath.grade.follow()
  playtest.advice.follow()
  coauthor.follow()
  finishing.follow()
  bridge.listen('command', runFromMenu)
  bridge.listen('starterRequested', (kind) => notices.guard(() => openStarterPack(kind)))
  bridge.listen('openRequested', (choice) => notices.guard(() => accept(choice)))
  bridge.listen(
    'revertRequested',
    (asked) => isBehindDialog() || notices.guard(() => revert(asked)),
  )
  bridge.listen('warning', (text) => notices.warn(text))

  $effect(() => {
    const { title, isDirty: dirty, file } = lifecycle
    void request('setStatus', { title, dirty, file: file?.token ?? null })
  })

  $effect(() => {
    void doc.revision
    untrack(() => lifecycle.noteChange())
  })

  // Typing that began in one pack must not run on into the next.
  $effect(() => {
    if (doc.opening) document.querySelector<HTMLElement>('[data-in-pack]:focus')?.blur()
  })

  function onkeydown(event: KeyboardEvent) {
    const target = event.target as HTMLElement
    if (event.defaultPrevented || target.closest('dialog, [role="menu"]')) return
    const command = commandFor(event)
    const isTyping = target.matches('input, textarea, select')
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey
    if (command) run(command)
    else if (isTyping || !isPlain || !pickToolByKey(event.key)) return
    // This also keeps the native menu from acting on the same keys.
    event.preventDefault()
  }

  function ondragover(event: DragEvent) {
    const types = event.dataTransfer?.types ?? []
    if (types.includes('Files') || types.includes('text/plain')) event.preventDefault()
  }

  function ondrop(event: DragEvent) {
    const files = [...(event.dataTransfer?.files ?? [])]
    const text = event.dataTransfer?.getData('text/plain')
    if (files.length === 1 && isPictureFile(files[0]))
      void notices.guard(() => addPicture(files[0]))
    else if (files.length > 0) bridge.drop(files)
    else if (text && !isInField(event)) void notices.guard(() => addText(text))
    else return
    event.preventDefault()
  }
</script>

<svelte:window
  onpointerdown={() => (kit.isDragging = true)}
  onpointerup={() => (kit.isDragging = false)}
  onpointercancel={() => (kit.isDragging = false)}
  {onkeydown}
  {ondragover}
  {ondrop}
  {oncopy}
  oncut={oncopy}
  {onpaste}
/>

<div class="studio" inert={lifecycle.phase.name === 'closed'}>
  <TopBar />
  <PackPanel />
  {#if doc.puzzle}
    {#if playtest.game}
      <PlayStage game={playtest.game} />
    {:else}
      <Stage puzzle={doc.puzzle} />
    {/if}
    <AnalysisPanel puzzle={doc.puzzle} />
  {:else}
    <main class="empty stack">
      <h2>This pack is empty</h2>
      <p class="quiet">Start a board, or drop a file of puzzles here.</p>
      <div class="row">
        <AddPuzzle class="button primary">Add a puzzle</AddPuzzle>
        <button class="button" onclick={() => run('generate')}>Generate some</button>
      </div>
    </main>
  {/if}
</div>

{#if view.dialog}
  {#await DIALOGS[view.dialog]() then { default: Dialog }}
    <Dialog onclose={() => (view.dialog = null)} />
  {/await}
{/if}
{#if lifecycle.phase.name === 'recovering'}
  <RecoveryDialog unsaved={lifecycle.phase.unsaved} decide={lifecycle.phase.decide} />
{/if}
<Notices />

<style>
  .studio {
    display: grid;
    grid-template: auto minmax(0, 1fr) / clamp(228px, 19vw, 260px) minmax(0, 1fr) clamp(
        280px,
        24vw,
        340px
      );
    height: 100vh;
  }

  /* A change in one panel then lays out no other. */
  .studio > :global(:not(header)) {
    contain: strict;
  }

  .empty {
    grid-column: 2 / -1;
    align-items: center;
    justify-content: center;
  }
</style>
