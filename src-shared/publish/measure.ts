import type { Pen } from '@shared/draw/scene'

/** Runs a drawing with a pen that leaves no mark, and measures what it would have printed. */
export function measure(draw: (pen: Pen) => void) {
  const least = { thinnestLine: Infinity, smallestType: Infinity }
  const saved: { scale: number; lineWidth: number; font: string }[] = []
  let scale = 1
  const gauge = {
    lineWidth: 1,
    font: '',
    measureText: () => ({ width: 0 }),
    save: () => void saved.push({ scale, lineWidth: gauge.lineWidth, font: gauge.font }),
    restore: () => void ({ scale, lineWidth: gauge.lineWidth, font: gauge.font } = saved.pop()!),
    scale: (factor: number) => void (scale *= factor),
    stroke() {
      least.thinnestLine = Math.min(least.thinnestLine, gauge.lineWidth * scale)
    },
    fillText() {
      least.smallestType = Math.min(least.smallestType, parseFloat(gauge.font) * scale)
    },
  }
  const ignore = () => {}
  draw(new Proxy(gauge, { get: (_, key) => Reflect.get(gauge, key) ?? ignore }) as unknown as Pen)
  return least
}
