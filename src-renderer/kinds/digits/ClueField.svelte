<script lang="ts">
  import { parseClue, type TypedClue } from './clue-text'

  interface Props {
    label: string
    example: string
    text: string
    disabled?: boolean
    onclue(clue: TypedClue): void
  }

  const { label, example, text, disabled, onclue }: Props = $props()

  function onchange({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    const clue = parseClue(field.value)
    field.setCustomValidity(clue ? '' : `Write it like ${example}`)
    if (clue) onclue(clue)
    else field.reportValidity()
  }
</script>

<label class="row">
  <span class="quiet">{label}</span>
  <input value={text} placeholder={example} {disabled} {onchange} />
</label>

<style>
  input {
    width: 68px;
  }
</style>
