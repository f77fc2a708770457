<script lang="ts">
  let { stars = $bindable() }: { stars: number } = $props()
</script>

<select aria-label="Stars" bind:value={stars}>
  <option value={1}>1 queen</option>
  <option value={2}>2 stars</option>
  <option value={3}>3 stars</option>
</select>
