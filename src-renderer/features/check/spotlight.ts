import { createAttachmentKey } from 'svelte/attachments'
import { view } from '@renderer/document/view.svelte'

/** Event handlers that call `enter` while the pointer or the focus is on an element. */
export const whileOn = (enter: () => void, leave: () => void) => ({
  onpointerenter: enter,
  onfocus: enter,
  onpointerleave: leave,
  onblur: leave,
  // An element that is taken away never says that it was left.
  [createAttachmentKey()]: () => leave,
})

export const spotlights = (cells: readonly number[]) =>
  whileOn(
    () => (view.spotlight = cells),
    () => view.spotlight === cells && (view.spotlight = []),
  )

/** For a button that names some cells. A click takes the cursor to the first. */
export const pointsAt = (cells: readonly number[]) => ({
  ...spotlights(cells),
  onclick: () => (view.cursor = cells[0] ?? view.cursor),
})
