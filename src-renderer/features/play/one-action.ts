const DOUBLE_TAP = { ms: 400, pixels: 24 }

/**
 * A button may put something else where it was, such as a hint's answer. The second half of a double
 * tap was not meant for that, and is dropped. Gives the way to stop.
 */
export function dropStrayTaps(): () => void {
  let first: { button: Element; x: number; y: number; time: number } | undefined
  let isStray = false

  function onpointerdown(event: PointerEvent) {
    isStray =
      !!first &&
      event.timeStamp - first.time < DOUBLE_TAP.ms &&
      Math.hypot(event.x - first.x, event.y - first.y) < DOUBLE_TAP.pixels &&
      !first.button.contains(document.elementFromPoint(first.x, first.y))
    if (isStray) event.stopPropagation()
  }

  function onclick(event: MouseEvent) {
    // A key makes a click too, with no count.
    if (event.detail === 0) return
    if (isStray) return (event.stopPropagation(), event.preventDefault())
    const button = (event.target as Element).closest('button')
    first = button ? { button, x: event.x, y: event.y, time: event.timeStamp } : undefined
  }

  const listening = new AbortController()
  const options = { capture: true, signal: listening.signal }
  addEventListener('pointerdown', onpointerdown, options)
  addEventListener('click', onclick, options)
  return () => listening.abort()
}
