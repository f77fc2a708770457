<script lang="ts">
  import { untrack } from 'svelte'
  import { appraisals } from '@renderer/analysis/appraisals.svelte'
  import { earlier } from '@renderer/analysis/earlier.svelte'
  import { live } from '@renderer/analysis/live.svelte'
  import { soFar } from '@renderer/analysis/so-far.svelte'
  import { solvePath } from '@renderer/analysis/solve-path.svelte'
  import { bridge, request } from '@renderer/bridge'
  import { doc } from '@renderer/document/document.svelte'
  import { notices } from '@renderer/document/notices.svelte'
  import { lifecycle } from '@renderer/document/open-pack'
  import { toolState } from '@renderer/document/tool-state.svelte'
  import { view } from '@renderer/document/view.svelte'
  import { coauthor } from '@renderer/features/check/coauthor.svelte'
  import { finishing } from '@renderer/features/check/finishing.svelte'
  import { pickToolByKey } from '@renderer/features/edit/editing'
  import Stage from '@renderer/features/edit/Stage.svelte'
  import { generation } from '@renderer/features/generate/generation.svelte'
  import { verification } from '@renderer/features/lab/verification.svelte'
  import AddPuzzle from '@renderer/features/pack/AddPuzzle.svelte'
  import { browser } from '@renderer/features/pack/browser.svelte'
  import PackPanel from '@renderer/features/pack/PackPanel.svelte'
  import PlayStage from '@renderer/features/play/PlayStage.svelte'
  import { playtest } from '@renderer/features/play/playtest.svelte'
  import { isPictureFile } from '@renderer/features/screenshot/pictures.svelte'
  import { hasEditor, loadEditor } from '@renderer/kinds'
  import {
    commandFor,
    isBehindDialog,
    performCommandsWith,
    run,
    runFromMenu,
  } from '@renderer/ui/commands'
  import { perform } from './actions'
  import AnalysisPanel from './AnalysisPanel.svelte'
  import { addPicture, addText, isInField, oncopy, onpaste } from './clipboard'
  import { DIALOGS } from './dialogs'
  import { accept, openStarterPack, revert } from './files'
  import Notices from './Notices.svelte'
  import RecoveryDialog from './RecoveryDialog.svelte'
  import TopBar from './TopBar.svelte'

  performCommandsWith(perform)
  live.follow()
  appraisals.follow()
  earlier.follow()
  verification.follow()
  solvePath.grade.follow()
  soFar.query.follow()
  playtest.advice.follow()
  coauthor.follow()
  finishing.follow()
  generation.follow()
  bridge.listen('command', runFromMenu)
  bridge.listen('starterRequested', (name) => notices.guard(() => openStarterPack(name)))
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

  const kind = $derived(doc.puzzle?.kind)
  $effect(() => void (kind && loadEditor(kind)))

  $effect(() => {
    if (doc.opening) untrack(() => browser.showAll())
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
    else if (isTyping || !isPlain || view.sheet || !pickToolByKey(event.key)) return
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
  onpointerdown={() => (toolState.isDragging = true)}
  onpointerup={() => (toolState.isDragging = false)}
  onpointercancel={() => (toolState.isDragging = false)}
  {onkeydown}
  {ondragover}
  {ondrop}
  {oncopy}
  oncut={oncopy}
  {onpaste}
/>

<div class="studio" inert={lifecycle.phase.name === 'closed'}>
  <TopBar />
  {#if view.sheet !== 'table' || doc.count === 0}<PackPanel />{/if}
  {#if view.sheet && doc.count > 0}
    {#await import('@renderer/features/pack/Sheet.svelte') then { default: Sheet }}<Sheet />{/await}
  {:else if hasEditor(doc.puzzle)}
    {#if playtest.game}
      <PlayStage game={playtest.game} />
    {:else}
      <Stage puzzle={doc.puzzle} />
    {/if}
    <AnalysisPanel puzzle={doc.puzzle} />
  {:else if doc.count === 0}
    <main class="empty stack centred">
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
  }
</style>
