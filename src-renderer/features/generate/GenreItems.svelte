<script lang="ts">
  import type { NamedRules } from '@shared/genres/genre'
  import { rulesOf } from '@shared/kinds'
  import { blankOf } from '@shared/puzzles/puzzle'
  import { knownGenres } from '@renderer/document/genres'
  import GalleryItem from '@renderer/ui/board/GalleryItem.svelte'
  import GenrePicture from './GenrePicture.svelte'

  const { onchoose }: { onchoose(genre: NamedRules): void } = $props()
</script>

{#each knownGenres() as genre, i (i)}
  {const blank = $derived(blankOf(genre))}
  <GalleryItem
    name={genre.name ?? ''}
    summary={rulesOf(blank).instructions(blank)}
    onchoose={() => onchoose(genre)}
  >
    <GenrePicture {genre} size={56} />
  </GalleryItem>
{/each}
