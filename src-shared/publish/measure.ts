import type { Pen } from '@shared/draw/scene'

export interface Measurements {
  thinnestLine: number
  smallestType: number
}

/** Runs a drawing with a pen that leaves no mark, and measures what it would have printed. */
export function measure(draw: (pen: Pen) => void): Measurements {
  const least = { thinnestLine: Infinity, smallestType: Infinity }
  const saved: { scale: number; lineWidth: number; font: string }[] = []
  let scale = 1
  const ignore = () => {}
  const pen: Pen = {
    ...{ arc: ignore, arcTo: ignore, rect: ignore, moveTo: ignore, lineTo: ignore },
    ...{ beginPath: ignore, closePath: ignore, clip: ignore, fill: ignore, fillRect: ignore },
    ...{
      setLineDash: ignore,
      translate: ignore,
      rotate: ignore,
      measureText: () => ({ width: 0 }) as TextMetrics,
    },
    ...{ fillStyle: '', strokeStyle: '', globalAlpha: 1, lineCap: 'butt', lineJoin: 'miter' },
    ...{ lineWidth: 1, font: '', textAlign: 'left', textBaseline: 'alphabetic' },
    save: () => void saved.push({ scale, lineWidth: pen.lineWidth, font: pen.font }),
    restore: () => void ({ scale, lineWidth: pen.lineWidth, font: pen.font } = saved.pop()!),
    scale: (factor) => void (scale *= factor),
    stroke() {
      least.thinnestLine = Math.min(least.thinnestLine, pen.lineWidth * scale)
    },
    fillText() {
      least.smallestType = Math.min(least.smallestType, parseFloat(pen.font) * scale)
    },
  }
  draw(pen)
  return least
}
