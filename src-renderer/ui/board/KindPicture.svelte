<script lang="ts">
  import { RULES, type KindName } from '@shared/kinds'
  import Thumbnail from './Thumbnail.svelte'

  const { kind, size = 40 }: { kind: KindName; size?: number } = $props()

  const { examples, values } = $derived(RULES[kind])
  const [{ puzzle, solution }] = $derived(examples)
</script>

<Thumbnail {puzzle} {size} filling={{ values: values(puzzle, solution) }} />
