import type { Pen } from '../draw/scene'

export interface Reading {
  thinnestLine: number
  smallestType: number
}

/** Runs a drawing with a pen that leaves no mark, and measures what it would have printed. */
export function gauge(draw: (pen: Pen) => void): Reading {
  const reading = { thinnestLine: Infinity, smallestType: Infinity }
  const saved: { scale: number; lineWidth: number; font: string }[] = []
  let scale = 1
  const ignore = () => {}
  const pen: Pen = {
    ...{ arc: ignore, arcTo: ignore, rect: ignore, moveTo: ignore, lineTo: ignore },
    ...{ beginPath: ignore, closePath: ignore, clip: ignore, fill: ignore, fillRect: ignore },
    ...{ setLineDash: ignore, translate: ignore, measureText: () => ({ width: 0 }) as TextMetrics },
    ...{ fillStyle: '', strokeStyle: '', globalAlpha: 1, lineCap: 'butt', lineJoin: 'miter' },
    ...{ lineWidth: 1, font: '', textAlign: 'left', textBaseline: 'alphabetic' },
    save: () => void saved.push({ scale, lineWidth: pen.lineWidth, font: pen.font }),
    restore: () => void ({ scale, lineWidth: pen.lineWidth, font: pen.font } = saved.pop()!),
    scale: (factor) => void (scale *= factor),
    stroke() {
      reading.thinnestLine = Math.min(reading.thinnestLine, pen.lineWidth * scale)
    },
    fillText() {
      reading.smallestType = Math.min(reading.smallestType, parseFloat(pen.font) * scale)
    },
  }
  draw(pen)
  return reading
}
