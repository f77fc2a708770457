<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements'

  type Props = HTMLButtonAttributes & { accept?: string; take(file: File): Promise<unknown> }

  const { accept = 'image/png,image/jpeg', take, children, ...rest }: Props = $props()

  let chooser: HTMLInputElement

  async function onchange() {
    const file = chooser.files?.[0]
    if (file) await take(file)
    chooser.value = ''
  }
</script>

<button type="button" onclick={() => chooser.click()} {...rest}>{@render children?.()}</button>
<input hidden type="file" {accept} bind:this={chooser} {onchange} />
