<script lang="ts">
  import { commandOf } from '@shared/protocol/commands'
  import { doc } from '@renderer/document/document.svelte'
  import { toolsOf } from '@renderer/features/edit/tools'
  import { SELECTION_KEYS, selectionTools } from '@renderer/features/selection/tool'
  import { editorOf, hasEditor } from '@renderer/kinds'
  import { keysLabel } from '@renderer/ui/commands'
  import KeyList from '@renderer/ui/widgets/KeyList.svelte'
  import Modal from '@renderer/ui/widgets/Modal.svelte'
  import { listedCommands } from './command-list'

  const { onclose }: { onclose(): void } = $props()

  const editor = $derived(hasEditor(doc.puzzle) ? editorOf(doc.puzzle) : undefined)
  const groups = $derived({
    'On the board': [
      ['Arrows', 'Move the cursor'],
      ['Space', 'Use the tool'],
      ['Shift+Arrows', 'Drag the tool'],
      ['Escape', 'Abandon the drag'],
      ['+ −', 'Zoom'],
      ...(editor?.keys ?? []),
      ...(hasEditor(doc.puzzle) ? toolsOf(doc.puzzle) : []).map(({ key, label }) => [key, label]),
    ],
    Anywhere: listedCommands()
      .map(commandOf)
      .flatMap(({ keys, label }) => (keys ? [[keysLabel(keys), label.replace('…', '')]] : [])),
    ...(hasEditor(doc.puzzle) &&
      selectionTools(doc.puzzle).length > 0 && { 'With the Select tool': SELECTION_KEYS }),
  })
</script>

<Modal title="Keyboard shortcuts" width={720} {onclose}>
  <!-- The list may be taller than the window, and the keyboard must be able to scroll it. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="columns" role="group" aria-label="Shortcuts" tabindex="0">
    {#each Object.entries(groups) as [title, rows] (title)}
      <section>
        <h3>{title}</h3>
        <KeyList {rows} />
      </section>
    {/each}
  </div>
</Modal>

<style>
  .columns {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 24px;
  }

  section:first-child {
    grid-row: span 2;
  }

  h3 {
    margin-bottom: 8px;
  }
</style>
