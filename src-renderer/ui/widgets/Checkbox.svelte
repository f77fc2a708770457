<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements'

  type Props = HTMLInputAttributes & { label: string }

  let { label, checked = $bindable(), title, children, ...rest }: Props = $props()
</script>

<label class="row" {title}>
  <input type="checkbox" bind:checked {...rest} />
  {label}
  {@render children?.()}
</label>
