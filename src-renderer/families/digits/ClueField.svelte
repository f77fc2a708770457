<script lang="ts">
  import { parseClue, type TypedClue } from './clue-text'

  interface Props {
    label: string
    example: string
    text: string
    disabled?: boolean
    onclue(clue: TypedClue, gesture: symbol): void
  }

  const { label, example, text, disabled, onclue }: Props = $props()

  let gesture = Symbol()
  /** What was typed stays as it was written, for as long as the clue is the one that it made. */
  let typed = $state.raw<{ written: string; text: string }>()

  // Each key counts at once: by the time the field is left, another cage may be the chosen one.
  function oninput({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    const clue = parseClue(field.value)
    if (clue) onclue(clue, gesture)
    typed = { written: field.value, text }
    field.setCustomValidity(clue ? '' : `Write it like ${example}`)
    field.reportValidity()
  }

  function onblur({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    gesture = Symbol()
    typed = undefined
    field.setCustomValidity('')
  }
</script>

<label class="row">
  <span class="quiet">{label}</span>
  <input
    value={typed?.text === text ? typed.written : text}
    placeholder={example}
    data-in-pack
    {disabled}
    {oninput}
    {onblur}
  />
</label>

<style>
  input {
    width: 68px;
  }
</style>
