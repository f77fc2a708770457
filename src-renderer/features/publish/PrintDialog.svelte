<script lang="ts">
  import { printChoices } from './choices.svelte'
  import PublishDialog from './PublishDialog.svelte'

  const { onclose }: { onclose(): void } = $props()
</script>

<PublishDialog choices={printChoices} {onclose} />
