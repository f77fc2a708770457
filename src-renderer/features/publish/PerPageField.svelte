<script lang="ts">
  import { PER_PAGE } from '@shared/publish/options'
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'
  import type { Choices } from './choices.svelte'

  const { choices }: { choices: Choices } = $props()
</script>

<div class="field">
  <span>Puzzles to a page</span>
  <Segmented label="Puzzles to a page" options={PER_PAGE} bind:value={choices.bound.perPage} />
</div>
