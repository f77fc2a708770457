<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { ClassValue } from 'svelte/elements'

  const {
    label,
    class: look,
    children,
  }: { label?: string; class?: ClassValue | null; children: Snippet } = $props()
</script>

{#if label}
  <label class={['field', look]}><span>{label}</span>{@render children()}</label>
{:else}
  {@render children()}
{/if}
