<script lang="ts">
  import { DropdownMenu } from 'bits-ui'
  import type { Snippet } from 'svelte'
  import { NAMED_KINDS, RULES, type KindName } from '@shared/kinds'
  import GalleryItem from './GalleryItem.svelte'
  import KindPicture from './KindPicture.svelte'

  interface Props {
    class: string
    label: string
    onchoose(kind: KindName): void
    children: Snippet
    /** Further items, which come last. */
    more?: Snippet
  }

  const { class: look, label, onchoose, children, more }: Props = $props()
  let trigger = $state<HTMLElement | null>(null)
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger bind:ref={trigger} class={look} aria-label={label} title={label}>
    {@render children()}
  </DropdownMenu.Trigger>
  <!-- Nothing outside an open dialog can be reached. -->
  <DropdownMenu.Portal to={trigger?.closest('dialog') ?? undefined}>
    <DropdownMenu.Content
      class="menu gallery"
      strategy="fixed"
      sideOffset={4}
      collisionPadding={8}
      preventScroll={false}
    >
      {#each NAMED_KINDS as kind (kind)}
        {const { label: name, summary } = $derived(RULES[kind])}
        <GalleryItem {name} {summary} onchoose={() => onchoose(kind)}>
          <KindPicture {kind} size={56} />
        </GalleryItem>
      {/each}
      {@render more?.()}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>

<style>
  /* Columns are filled first, so that the arrow keys go down the page. */
  :global(.menu.gallery) {
    display: grid;
    grid-auto-columns: minmax(0, 250px);
    grid-auto-flow: column;
    grid-template-rows: repeat(7, auto);
    max-width: var(--bits-floating-available-width);
    max-height: var(--bits-floating-available-height);
    overflow: auto;
  }

  :global(.menu.gallery > .row) {
    gap: 10px;
    height: auto;
    padding: 6px 8px;
    white-space: normal;
  }
</style>
