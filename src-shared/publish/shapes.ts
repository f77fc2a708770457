import type { Pen } from '@shared/draw/scene'
import type { Box } from './page'
import { PRINT_RULES } from './print-rules'
import { RULE_GREY } from './type'

export function fillRounded(pen: Pen, box: Box, radius: number, colour: string): void {
  pen.beginPath()
  pen.roundRect(box.x, box.y, box.width, box.height, radius)
  pen.fillStyle = colour
  pen.fill()
}

export function drawRule(pen: Pen, left: number, right: number, y: number): void {
  pen.beginPath()
  pen.moveTo(left, y)
  pen.lineTo(right, y)
  pen.strokeStyle = RULE_GREY
  pen.lineWidth = PRINT_RULES.thinnestLine
  pen.stroke()
}

/** Behind a box, and larger by `pad` on every side. */
export function fillPanel(pen: Pen, box: Box, pad: number, colour: string, radius = pad / 2): void {
  const size = { width: box.width + 2 * pad, height: box.height + 2 * pad }
  fillRounded(pen, { x: box.x - pad, y: box.y - pad, ...size }, radius, colour)
}
