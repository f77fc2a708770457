<script lang="ts">
  import { commandOf, type CommandName } from '@shared/protocol/commands'
  import { keysLabel, run } from '../commands'
  import type { Icon } from './icon'
  import IconButton from './IconButton.svelte'

  interface Props {
    command: CommandName
    icon: Icon
    disabled?: boolean
  }

  const { command, icon, disabled }: Props = $props()
  const { label, keys } = $derived(commandOf(command))
</script>

<IconButton
  {icon}
  {disabled}
  label={label.replace('…', '')}
  keys={keys && keysLabel(keys)}
  onclick={() => run(command)}
/>
