<script lang="ts">
  import { ChevronDown, Command, Crown, FolderOpen, Redo2, Save, Undo2 } from '@lucide/svelte'
  import { UNTITLED_PACK } from '@shared/puzzles/pack'
  import { doc } from '@renderer/document/document.svelte'
  import { lifecycle } from '@renderer/document/open-pack'
  import { focusBoard } from '@renderer/ui/board/focus'
  import { menuItems, run } from '@renderer/ui/commands'
  import CommandButton from '@renderer/ui/widgets/CommandButton.svelte'
  import MenuButton from '@renderer/ui/widgets/MenuButton.svelte'
  import TextEdit from '@renderer/ui/widgets/TextEdit.svelte'
  import { undoable } from './actions'

  const exports = menuItems('exportRegent', 'exportJsonl', 'exportPng', 'exportSvg')

  const BUSY: Record<string, string | undefined> = { saving: 'Saving…', opening: 'Opening…' }
  const { file, phase, isDirty } = $derived(lifecycle)
  const name = $derived(file && !file.isImported && file.name)
  const states = $derived([isDirty && 'Edited', BUSY[phase.name]].filter(Boolean).join(' · '))
</script>

<header class="row">
  <h1 aria-label="Regent"><Crown size={16} /></h1>
  <TextEdit
    class="title"
    aria-label="Pack title"
    placeholder={UNTITLED_PACK}
    value={doc.details.title}
    onedit={(title, gesture) => doc.editDetails({ title }, gesture)}
    ondone={focusBoard}
  />
  <span class="quiet clipped grow">
    <bdi>{name || ''}</bdi>{name && states ? ' · ' : ''}{states}
  </span>
  <CommandButton command="findCommand" icon={Command} />
  <CommandButton command="undo" icon={Undo2} disabled={!undoable().canUndo} />
  <CommandButton command="redo" icon={Redo2} disabled={!undoable().canRedo} />
  <CommandButton command="open" icon={FolderOpen} />
  <CommandButton command="save" icon={Save} />
  <div class="split">
    <button class="button primary" onclick={() => run('export')}>Export</button>
    <MenuButton class="button primary" label="Quick export" items={exports}>
      <ChevronDown size={14} />
    </MenuButton>
  </div>
</header>

<style>
  header {
    grid-column: 1 / -1;
    padding: 8px 14px;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }

  header :global(.title) {
    max-width: 280px;
    field-sizing: content;
  }

  .split {
    display: flex;
    gap: 1px;
  }

  .split > button {
    border-radius: var(--radius) 0 0 var(--radius);
  }

  .split > :global([aria-haspopup]) {
    padding: 0 6px;
    border-radius: 0 var(--radius) var(--radius) 0;
  }

  h1 {
    display: grid;
    flex: none;
    place-items: center;
    width: 28px;
    height: 28px;
    border-radius: 8px;
    background: #5440d0;
    color: #ffd977;
  }
</style>
