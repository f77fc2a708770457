<script lang="ts">
  import { X } from '@lucide/svelte'

  interface Props {
    label: string
    /** The label of each name that can be listed. */
    parts: Record<string, string>
    /** Names, with commas between. */
    value: string
  }

  let { label, parts, value = $bindable() }: Props = $props()

  const chosen = $derived(value.split(',').filter(Boolean))
</script>

<div class="field">
  <span>{label}</span>
  <select aria-label={label} bind:value={() => '', (name) => (value = [...chosen, name].join())}>
    <option value="" hidden>{chosen.length > 0 ? 'Add another…' : 'None'}</option>
    {#each Object.keys(parts).filter((name) => !chosen.includes(name)) as name (name)}
      <option value={name}>{parts[name]}</option>
    {/each}
  </select>
  {#each chosen as name (name)}
    <button
      type="button"
      class="button"
      aria-label="Leave out {parts[name]}"
      onclick={() => (value = chosen.filter((each) => each !== name).join())}
    >
      <span class="grow clipped">{parts[name]}</span><X size={14} />
    </button>
  {/each}
</div>
