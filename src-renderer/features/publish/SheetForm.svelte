<script lang="ts">
  import { doc } from '@renderer/document/document.svelte'
  import Input from '@renderer/ui/widgets/Input.svelte'
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'
  import type { Choices } from './choices.svelte'
  import InkField from './InkField.svelte'
  import PerPageField from './PerPageField.svelte'
  import Switches from './Switches.svelte'

  import TrimField from './TrimField.svelte'

  const { choices }: { choices: Choices } = $props()

  const isWorksheet = $derived(choices.form === 'worksheet')
</script>

{#if isWorksheet}
  <Segmented
    label="Part of the worksheet"
    options={{ pages: 'Sheet', answers: 'Answer key' }}
    bind:value={choices.sheetPart}
  />
  <Input label="Heading" placeholder={doc.details.title} bind:value={choices.bound.heading} />
  <PerPageField {choices} />
{/if}
<TrimField {choices} label="Paper" />
<InkField {choices} />
<Switches
  {choices}
  labels={{
    ...(isWorksheet && {
      nameLines: 'Name and date',
      points: 'Points',
      rulesBeside: 'Rules by each board',
    }),
    rules: 'Rules',
    difficulty: 'Difficulty',
    notes: 'Puzzles’ notes',
    largePrint: 'Large print',
  }}
/>
