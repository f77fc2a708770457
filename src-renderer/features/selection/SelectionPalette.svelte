<script lang="ts">
  import { ClipboardPaste, Copy, Scissors, Trash } from '@lucide/svelte'
  import type { Puzzle } from '@shared/kinds'
  import { notices } from '@renderer/document/notices.svelte'
  import type { PaletteProps } from '@renderer/families/editor'
  import { editorOf } from '@renderer/kinds'
  import { focusBoard } from '@renderer/ui/board/focus'
  import { keysLabel } from '@renderer/ui/commands'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'
  import { selection } from './selection.svelte'
  import { modesOf } from './shapes'
  import { transfer } from './transfer.svelte'
  import { TURNS } from './turns'

  const { puzzle, onkey }: PaletteProps<Puzzle> = $props()

  const disabled = $derived(selection.cells.length === 0)

  const clip = (command: 'cut' | 'copy') => () => document.execCommand(command)
  const buttons = $derived([
    ...TURNS.map(({ key, label, icon }) => ({ icon, label, keys: key, act: () => onkey(key) })),
    { icon: Scissors, label: 'Cut cells', keys: keysLabel('Mod+X'), act: clip('cut') },
    { icon: Copy, label: 'Copy cells', keys: keysLabel('Mod+C'), act: clip('copy') },
    {
      icon: ClipboardPaste,
      label: 'Paste cells',
      keys: keysLabel('Mod+V'),
      disabled: !transfer.lastCopied,
      act: () => transfer.paste(transfer.lastCopied),
    },
    { icon: Trash, label: 'Clear cells', keys: 'Delete', act: () => onkey('Delete') },
  ])

  /** The board takes the keyboard back, so that the arrows go on moving the selection. */
  const onBoard = (action: () => unknown) => () => {
    focusBoard()
    void notices.guard(action)
  }
</script>

<Segmented
  label="Select by"
  options={modesOf(editorOf(puzzle), puzzle)}
  bind:value={() => selection.modeOn(puzzle), (mode) => (selection.wantedMode = mode)}
/>
<div class="icons">
  {#each buttons as { act, ...look } (look.label)}
    <IconButton {disabled} {...look} onclick={onBoard(act)} />
  {/each}
</div>
