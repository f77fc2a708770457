<script lang="ts">
  import { X } from '@lucide/svelte'
  import { distinct } from '@shared/base/lists'
  import { plural } from '@shared/base/words'
  import { earlier } from '@renderer/analysis/earlier.svelte'
  import { request } from '@renderer/bridge'
  import { doc } from '@renderer/document/document.svelte'
  import { notices } from '@renderer/document/notices.svelte'
  import { lifecycle } from '@renderer/document/open-pack'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'
  import Modal from '@renderer/ui/widgets/Modal.svelte'

  const { onclose }: { onclose(): void } = $props()

  const { paths, packs, repeats } = $derived(earlier)

  async function add() {
    const chosen = await request('chooseEarlier', lifecycle.file?.token ?? null)
    if (chosen.length > 0) doc.editDetails({ earlier: distinct([...paths, ...chosen]) })
  }

  $effect(() => void notices.guard(() => earlier.read()))
</script>

<Modal title="Earlier packs" width={520} {onclose}>
  <p class="quiet">
    No puzzle of these may come again, even turned or mirrored. Generate avoids them, the list marks
    a repeat, and Export stops it.
  </p>
  {#each paths as path, i (i)}
    {const pack = $derived(packs?.[i])}
    <div class="row note written" data-tone={pack?.fault ? 'bad' : 'plain'}>
      <div class="grow" title={path}>
        <strong><bdi>{pack?.name ?? path}</bdi></strong>
        <p>
          {pack
            ? pack.fault
              ? `Could not be read: ${pack.fault}`
              : plural(pack.keys.length, 'puzzle')
            : 'Reading…'}
        </p>
      </div>
      <IconButton
        icon={X}
        label="Remove from the list"
        onclick={() => doc.editDetails({ earlier: paths.toSpliced(i, 1) })}
      />
    </div>
  {/each}
  {#snippet footer()}
    <p class="grow quiet" aria-live="polite">
      {repeats.size > 0 ? `This pack has ${plural(repeats.size, 'repeat')}` : ''}
    </p>
    <button class="button" onclick={() => notices.guard(add)}>Add packs…</button>
    <button class="button primary" onclick={onclose}>Done</button>
  {/snippet}
</Modal>
