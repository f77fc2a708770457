<script lang="ts">
  import type { Snippet } from 'svelte'
  import { clamp } from '@shared/base/lists'
  import { doc } from '@renderer/document/document.svelte'
  import { view } from '@renderer/document/view.svelte'
  import { run } from '@renderer/ui/commands'
  import { browser } from './browser.svelte'
  import PuzzleMenu from './PuzzleMenu.svelte'

  const { rowHeight, content }: { rowHeight: number; content: Snippet<[index: number]> } = $props()

  const SPARE_ROWS = 3

  let list: HTMLElement
  let height = $state(0)
  let scrollTop = $state(0)
  let dropAt = $state<number | null>(null)

  // Only the rows in view exist, so a long pack costs no more than a short one.
  const first = $derived(Math.max(0, Math.floor(scrollTop / rowHeight) - SPARE_ROWS))
  const end = $derived(Math.ceil((scrollTop + height) / rowHeight) + SPARE_ROWS)
  const { shown, row } = $derived(browser)
  const chosen = $derived(new Set(doc.chosen))

  $effect(() => {
    const top = row * rowHeight
    if (row >= 0) list.scrollTop = clamp(list.scrollTop, top + rowHeight - list.clientHeight, top)
  })

  function onkeydown(event: KeyboardEvent) {
    const { key, shiftKey } = event
    const hasModifier = event.ctrlKey || event.metaKey
    const page = Math.floor(height / rowHeight)
    const all = shown.length
    const moves = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -all, End: all }
    if (hasModifier && key === 'a') browser.selectAll()
    else if (hasModifier || event.altKey) return
    else if (key in moves) browser.selectRow(row + moves[key as keyof typeof moves], shiftKey)
    else if (key === 'Delete' || key === 'Backspace') run('remove')
    else if (key === 'Enter' && view.sheet) view.sheet = undefined
    else return
    event.preventDefault()
  }

  /** A plain press on a selected row may start a drag of them all, so it waits for the click. */
  function press(event: MouseEvent, pressed: number) {
    const toggles = event.ctrlKey || event.metaKey
    const waits = !toggles && !event.shiftKey && chosen.has(shown[pressed])
    if (waits !== (event.type === 'click')) return
    if (toggles) browser.toggle(shown[pressed])
    else browser.selectRow(pressed, event.shiftKey)
  }

  function ondragover(event: DragEvent) {
    if (browser.dragged === undefined || browser.sorting) return
    event.preventDefault()
    const y = event.clientY - list.getBoundingClientRect().top + list.scrollTop
    dropAt = clamp(Math.round(y / rowHeight), 0, shown.length)
  }

  function ondrop() {
    if (dropAt !== null) doc.moveBefore(shown[dropAt] ?? doc.count)
    endDrag()
  }

  function endDrag() {
    browser.dragged = undefined
    dropAt = null
  }
</script>

<PuzzleMenu>
  <div
    bind:this={list}
    bind:clientHeight={height}
    class="list grow scrolls"
    role="listbox"
    tabindex="0"
    aria-label="Puzzles"
    aria-multiselectable="true"
    aria-activedescendant={row >= first && row < end ? `puzzle-${doc.entry?.id}` : undefined}
    onscroll={() => (scrollTop = list.scrollTop)}
    ondragleave={() => (dropAt = null)}
    ondragend={endDrag}
    {onkeydown}
    {ondragover}
    {ondrop}
  >
    <div class="rows" style:height="{shown.length * rowHeight}px">
      {#each shown.slice(first, end) as index, offset (doc.entries[index].id)}
        <!-- svelte-ignore a11y_interactive_supports_focus, a11y_click_events_have_key_events -->
        <div
          id="puzzle-{doc.entries[index].id}"
          class={['row', index === doc.index && 'on-board']}
          role="option"
          aria-selected={chosen.has(index)}
          aria-posinset={first + offset + 1}
          aria-setsize={shown.length}
          draggable="true"
          style:top="{(first + offset) * rowHeight}px"
          style:height="{rowHeight - 2}px"
          ondragstart={() => (browser.dragged = index)}
          ondblclick={() => (view.sheet = undefined)}
          onpointerdown={(event) => press(event, first + offset)}
          onclick={(event) => press(event, first + offset)}
        >
          {@render content(index)}
        </div>
      {/each}
      {#if dropAt !== null}<div class="drop" style:top="{dropAt * rowHeight}px"></div>{/if}
    </div>
  </div>
</PuzzleMenu>

<style>
  .list {
    outline: none;
    scrollbar-gutter: stable;
  }

  .rows {
    position: relative;
    margin: 0 8px;
  }

  [role='option'] {
    position: absolute;
    contain: strict;
    gap: 10px;
    width: 100%;
    padding: 0 7px;
    border-radius: 10px;
  }

  [role='option']:hover {
    background: var(--hover);
  }

  [role='option'][aria-selected='true'] {
    background: var(--accent-wash);
  }

  .list:focus-visible .on-board {
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  .drop {
    position: absolute;
    width: 100%;
    height: 2px;
    background: var(--accent);
  }
</style>
