<script lang="ts">
  import type { Snippet } from 'svelte'
  import { messageOf } from '@shared/base/words'
  import { MAX_FILE_BYTES } from '@shared/puzzles/pack'
  import { TOO_LARGE } from '@shared/puzzles/screenshot'

  interface Props {
    label: string
    accept: string
    /** Rejects with the reason, if the file is of no use. */
    take(bytes: Uint8Array<ArrayBuffer>): Promise<void>
    /** Goes beside the button. */
    children?: Snippet
  }

  const { label, accept, take, children }: Props = $props()

  let chooser: HTMLInputElement
  let fault = $state('')

  async function onchange() {
    const file = chooser.files?.[0]
    if (!file) return
    fault = ''
    try {
      if (file.size > MAX_FILE_BYTES) throw new Error(TOO_LARGE)
      await take(new Uint8Array(await file.arrayBuffer()))
    } catch (error) {
      fault = `Could not use ${file.name}: ${messageOf(error)}.`
    }
    chooser.value = ''
  }
</script>

<div class="row">
  <button type="button" class="button grow" onclick={() => chooser.click()}>{label}</button>
  {@render children?.()}
  <input hidden type="file" {accept} bind:this={chooser} {onchange} />
</div>
{#if fault}<p class="note" data-tone="bad" role="alert">{fault}</p>{/if}
