<script lang="ts">
  import { RadioGroup } from 'bits-ui'
  import { capitalized } from '@shared/base/words'
  import PopoverButton from '@renderer/ui/widgets/PopoverButton.svelte'
  import { ANCHORS, type Anchor } from './resizing'

  let { anchor = $bindable() }: { anchor: Anchor } = $props()

  const names = Object.keys(ANCHORS) as Anchor[]
  const label = $derived(`Resize from the ${anchor}`)

  function onOpenAutoFocus(event: Event) {
    event.preventDefault()
    document.querySelector<HTMLElement>('.anchors [aria-checked=true]')?.focus()
  }

  /** The group steps through a list, where up and down should keep to a column. */
  function onkeydowncapture(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const step = { ArrowUp: -3, ArrowDown: 3 }[event.key]
    if (!step) return
    event.preventDefault()
    event.stopPropagation()
    const index = (names.indexOf(anchor) + step + names.length) % names.length
    anchor = names[index]
    event.currentTarget.querySelectorAll('button')[index].focus()
  }
</script>

<PopoverButton
  class="icon-button"
  {label}
  title="Resize from"
  popover={{ class: 'anchor-picker', side: 'bottom', onOpenAutoFocus }}
>
  {#snippet face()}
    <svg width="17" height="17" viewBox="-3 -3 18 18" fill="currentColor" aria-hidden="true">
      {#each Object.entries(ANCHORS) as [name, [y, x]] (name)}
        {#if name === anchor}
          <rect x={12 * x - 3} y={12 * y - 3} width="6" height="6" rx="1.5" />
        {:else}
          <circle cx={12 * x} cy={12 * y} r="1.2" />
        {/if}
      {/each}
    </svg>
  {/snippet}
  <RadioGroup.Root
    class="anchors"
    aria-label="Anchor"
    orientation="horizontal"
    bind:value={() => anchor, (name) => (anchor = name as Anchor)}
    {onkeydowncapture}
  >
    {#each names as name (name)}
      <RadioGroup.Item class="icon-button" value={name} aria-label={capitalized(name)} />
    {/each}
  </RadioGroup.Root>
  <p class="quiet small">A new size keeps the drawing at the {anchor}.</p>
</PopoverButton>

<style>
  :global(.menu.anchor-picker) {
    display: grid;
    justify-items: center;
    gap: 8px;
    width: 180px;
    padding: 12px;
    text-align: center;
  }

  :global(.anchors) {
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 2px;
    padding: 2px;
    border: 1px solid var(--strong-line);
    border-radius: 10px;
  }

  :global(.anchors button::before) {
    width: 5px;
    height: 5px;
    border-radius: 3px;
    background: currentColor;
    content: '';
  }

  :global(.anchors [aria-checked='true']::before) {
    width: 14px;
    height: 14px;
  }
</style>
