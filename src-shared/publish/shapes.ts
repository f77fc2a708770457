import type { Pen } from '@shared/draw/scene'
import type { Box } from './page'
import { PRINT_RULES } from './print-rules'
import { RULE_GREY } from './type'

export function fillRounded(pen: Pen, box: Box, radius: number, colour: string): void {
  const { x, y } = box
  const [right, bottom] = [x + box.width, y + box.height]
  pen.beginPath()
  pen.moveTo(x + radius, y)
  pen.arcTo(right, y, right, bottom, radius)
  pen.arcTo(right, bottom, x, bottom, radius)
  pen.arcTo(x, bottom, x, y, radius)
  pen.arcTo(x, y, right, y, radius)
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
