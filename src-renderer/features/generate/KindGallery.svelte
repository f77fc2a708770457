<script lang="ts">
  import { DropdownMenu } from 'bits-ui'
  import type { Snippet } from 'svelte'
  import type { NamedRules } from '@shared/genres/genre'
  import { NAMED_KINDS, RULES, type KindName } from '@shared/kinds'
  import { composedWording } from '@shared/regions/text'
  import { knownGenres } from '@renderer/document/genres'
  import MenuButton from '@renderer/ui/widgets/MenuButton.svelte'
  import KindPicture from './KindPicture.svelte'

  interface Props {
    class: string
    label: string
    onchoose(chosen: KindName | NamedRules): void
    children: Snippet
    /** A further item, after the kinds and the setter's genres. */
    last?: Snippet
  }

  const { onchoose, last, ...button }: Props = $props()
  const id = $props.id()

  const wordsFor = (of: KindName | NamedRules) =>
    typeof of === 'string'
      ? RULES[of]
      : { label: of.name, summary: of.wording ?? composedWording(of) }
</script>

<MenuButton {...button} menuClass="gallery" {more} />

{#snippet more()}
  {#each [...NAMED_KINDS, ...knownGenres()] as of, i (i)}
    {const { label, summary } = $derived(wordsFor(of))}
    <DropdownMenu.Item
      class="row"
      aria-label={label}
      textValue={label}
      aria-describedby="{id}-{i}"
      onSelect={() => onchoose(of)}
    >
      <KindPicture {of} size={56} />
      <span class="grow">
        <strong class="clipped">{label}</strong>
        <small id="{id}-{i}" class="quiet small clamped">{summary}</small>
      </span>
    </DropdownMenu.Item>
  {/each}
  {@render last?.()}
{/snippet}

<style>
  strong {
    display: block;
  }

  small {
    line-height: 1.25;
  }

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
    padding: 6px 8px;
  }
</style>
