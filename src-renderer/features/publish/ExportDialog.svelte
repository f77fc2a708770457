<script lang="ts">
  import { exportChoices } from './choices.svelte'
  import PublishDialog from './PublishDialog.svelte'

  const { onclose }: { onclose(): void } = $props()
</script>

<PublishDialog choices={exportChoices} {onclose} />
