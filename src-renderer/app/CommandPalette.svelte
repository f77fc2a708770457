<script lang="ts">
  import { Command } from 'bits-ui'
  import { tick } from 'svelte'
  import { notices } from '@renderer/document/notices.svelte'
  import { keysLabel } from '@renderer/ui/commands'
  import { matches } from '@renderer/ui/search'
  import Modal from '@renderer/ui/widgets/Modal.svelte'
  import { commandGroups, menuEntries, type Entry } from './command-list'

  const { onclose }: { onclose(): void } = $props()

  let groups = $state.raw(Object.entries(commandGroups()))
  let search = $state('')

  void menuEntries().then((entries) => (groups = [...groups, ['Files and window', entries]]))

  /** Entries that match by their label come before those that need their other words. */
  const byLabel = (a: Entry, b: Entry) =>
    Number(matches(search, b.label)) - Number(matches(search, a.label))

  const shown = $derived(
    groups
      .map(([name, entries]) => ({
        name,
        entries: entries
          .filter(({ label, also = '' }) => matches(search, `${label} ${also}`))
          .sort(byLabel),
      }))
      .filter(({ entries }) => entries.length > 0)
      .sort((a, b) => byLabel(a.entries[0], b.entries[0])),
  )

  async function choose({ action }: Entry) {
    onclose()
    await tick()
    await notices.guard(action)
  }
</script>

<Modal title="Find a command" width={520} fromTop {onclose}>
  <Command.Root class="stack" label="Find a command" shouldFilter={false} loop vimBindings={false}>
    <Command.Input
      autofocus
      placeholder="Such as finish, thermometer or cover"
      bind:value={search}
    />
    <Command.List class="commands scrolls" aria-label="Commands">
      <Command.Viewport>
        {#each shown as { name, entries } (name)}
          <Command.Group value={name}>
            <Command.GroupHeading class="quiet small heading">{name}</Command.GroupHeading>
            <Command.GroupItems>
              {#each entries as entry (entry)}
                <Command.Item
                  class="row"
                  value="{name} {entry.label}"
                  disabled={entry.disabled}
                  onSelect={() => choose(entry)}
                >
                  <span class="grow">{entry.label}</span>
                  {#if entry.keys}<kbd>{keysLabel(entry.keys)}</kbd>{/if}
                </Command.Item>
              {/each}
            </Command.GroupItems>
          </Command.Group>
        {/each}
      </Command.Viewport>
    </Command.List>
    {#if shown.length === 0}<p class="quiet" role="status">No command matches.</p>{/if}
  </Command.Root>
</Modal>

<style>
  :global(.commands) {
    max-height: min(380px, 55vh);
  }

  :global(.commands .heading) {
    padding: 8px 10px 2px;
  }
</style>
