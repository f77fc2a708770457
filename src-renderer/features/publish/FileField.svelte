<script lang="ts">
  import type { Snippet } from 'svelte'
  import { messageOf } from '@shared/base/words'
  import { MAX_FILE_BYTES } from '@shared/puzzles/pack'
  import { TOO_LARGE } from '@shared/puzzles/screenshot'
  import FileButton from '@renderer/ui/widgets/FileButton.svelte'

  interface Props {
    label: string
    accept?: string
    /** Rejects with the reason, if the file is of no use. */
    take(bytes: Uint8Array<ArrayBuffer>): Promise<void>
    /** Present while there is a file to remove. */
    onremove?(): void
    /** Goes beside the button. */
    children?: Snippet
  }

  const { label, accept, take, onremove, children }: Props = $props()

  let fault = $state('')

  async function read(file: File) {
    fault = ''
    try {
      if (file.size > MAX_FILE_BYTES) throw new Error(TOO_LARGE)
      await take(new Uint8Array(await file.arrayBuffer()))
    } catch (error) {
      fault = `Could not use ${file.name}: ${messageOf(error)}.`
    }
  }
</script>

<div class="row">
  <FileButton class="button grow" {accept} take={read}>{label}</FileButton>
  {#if onremove}<button type="button" class="button" onclick={onremove}>Remove</button>{/if}
  {@render children?.()}
</div>
{#if fault}<p class="note" data-tone="bad" role="alert">{fault}</p>{/if}
