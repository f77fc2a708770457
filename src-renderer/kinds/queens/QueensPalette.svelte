<script lang="ts">
  import type { Queens } from '@shared/kinds/queens/schema'
  import { doc } from '../../state/document.svelte'
  import RegionSwatches from '../../tools/RegionSwatches.svelte'

  const puzzle = $derived(doc.puzzle as Queens)
</script>

<RegionSwatches regions={puzzle.regions} size={puzzle.size} />
