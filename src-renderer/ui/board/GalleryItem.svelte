<script lang="ts">
  import { DropdownMenu } from 'bits-ui'
  import type { Snippet } from 'svelte'

  interface Props {
    name: string
    summary: string
    onchoose(): void
    /** Its picture. */
    children: Snippet
  }

  const { name, summary, onchoose, children }: Props = $props()
  const id = $props.id()
</script>

<DropdownMenu.Item
  class="row"
  aria-label={name}
  textValue={name}
  aria-describedby={id}
  onSelect={onchoose}
>
  {@render children()}
  <span class="grow">
    <strong class="clipped">{name}</strong><small {id} class="quiet">{summary}</small>
  </span>
</DropdownMenu.Item>

<style>
  strong {
    display: block;
  }

  small {
    display: -webkit-box;
    overflow: hidden;
    font-size: 12px;
    line-height: 1.25;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
</style>
