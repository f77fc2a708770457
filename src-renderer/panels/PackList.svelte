<script lang="ts">
  import { clamp } from '@shared/lists'
  import { run } from '../state/commands'
  import { doc } from '../state/document.svelte'
  import PackRow from './PackRow.svelte'

  const ROW_HEIGHT = 72
  const SPARE_ROWS = 3

  let list: HTMLElement
  let height = $state(0)
  let scrollTop = $state(0)
  let isDragging = false
  let dropAt = $state<number | null>(null)

  // Only the rows in view exist, so a long pack costs no more than a short one.
  const first = $derived(Math.max(0, Math.floor(scrollTop / ROW_HEIGHT) - SPARE_ROWS))
  const end = $derived(Math.ceil((scrollTop + height) / ROW_HEIGHT) + SPARE_ROWS)
  const selectedId = $derived(doc.entry?.id)

  $effect(() => {
    if (selectedId === undefined) return
    const top = doc.index * ROW_HEIGHT
    list.scrollTop = clamp(list.scrollTop, top + ROW_HEIGHT - list.clientHeight, top)
  })

  function onkeydown(event: KeyboardEvent) {
    if (event.altKey || event.ctrlKey || event.metaKey) return
    const page = Math.floor(height / ROW_HEIGHT)
    const all = doc.entries.length
    const moves = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -all, End: all }
    if (event.key in moves) doc.select(doc.index + moves[event.key as keyof typeof moves])
    else if (event.key === 'Delete' || event.key === 'Backspace') run('remove')
    else return
    event.preventDefault()
  }

  function ondragover(event: DragEvent) {
    if (!isDragging) return
    event.preventDefault()
    const y = event.clientY - list.getBoundingClientRect().top + list.scrollTop
    dropAt = clamp(Math.round(y / ROW_HEIGHT), 0, doc.entries.length)
  }

  function ondrop() {
    if (dropAt !== null) doc.moveTo(dropAt > doc.index ? dropAt - 1 : dropAt)
    endDrag()
  }

  function endDrag() {
    isDragging = false
    dropAt = null
  }
</script>

<div
  bind:this={list}
  bind:clientHeight={height}
  class="list grow scrolls"
  role="listbox"
  tabindex="0"
  aria-label="Puzzles"
  aria-activedescendant={doc.entry && doc.index >= first && doc.index < end
    ? `puzzle-${selectedId}`
    : undefined}
  onscroll={() => (scrollTop = list.scrollTop)}
  ondragstart={() => (isDragging = true)}
  ondragend={endDrag}
  {onkeydown}
  {ondragover}
  {ondrop}
>
  <div class="rows" style:height="{doc.entries.length * ROW_HEIGHT}px">
    {#each doc.entries.slice(first, end) as entry, offset (entry.id)}
      {const index = $derived(first + offset)}
      <!-- svelte-ignore a11y_interactive_supports_focus -->
      <div
        id="puzzle-{entry.id}"
        role="option"
        aria-selected={index === doc.index}
        aria-posinset={index + 1}
        aria-setsize={doc.entries.length}
        draggable="true"
        style:top="{index * ROW_HEIGHT}px"
        onpointerdown={() => doc.select(index)}
      >
        <PackRow {entry} number={index + 1} />
      </div>
    {/each}
    {#if dropAt !== null}<div class="drop" style:top="{dropAt * ROW_HEIGHT}px"></div>{/if}
  </div>
</div>

<style>
  .list {
    outline: none;
  }

  .rows {
    position: relative;
    margin: 0 8px;
  }

  [role='option'] {
    position: absolute;
    display: flex;
    align-items: center;
    gap: 10px;
    width: 100%;
    height: 70px;
    padding: 0 7px;
    border-radius: 10px;
  }

  [role='option']:hover {
    background: var(--hover);
  }

  [role='option'][aria-selected='true'] {
    background: var(--accent-wash);
  }

  .list:focus-visible [aria-selected='true'] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  .drop {
    position: absolute;
    width: 100%;
    height: 2px;
    background: var(--accent);
  }
</style>
