<script lang="ts">
  import type { NamedRules } from '@shared/genres/genre'
  import { composedWording } from '@shared/regions/text'
  import { knownGenres } from '@renderer/document/genres'
  import GalleryItem from '@renderer/ui/board/GalleryItem.svelte'
  import GenrePicture from './GenrePicture.svelte'

  const { onchoose }: { onchoose(genre: NamedRules): void } = $props()
</script>

{#each knownGenres() as genre, i (i)}
  <GalleryItem
    name={genre.name ?? ''}
    summary={genre.wording ?? composedWording(genre)}
    onchoose={() => onchoose(genre)}
  >
    <GenrePicture {genre} size={56} />
  </GalleryItem>
{/each}
