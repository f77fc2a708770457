import type { Pen } from '@shared/draw/scene'
import { barcodeOn } from '@shared/publish/cover/back'
import type { Cover } from '@shared/publish/cover/cover'
import type { Box } from '@shared/publish/page'
import { PRINT_RULES } from '@shared/publish/print-rules'
import type { Size } from '@shared/publish/trim'
import { write } from '@shared/publish/type'

const { bleed } = PRINT_RULES
const GUIDE = '#e6007e'

/** Where a cover is cut and folded, and where its barcode goes. No file has these. */
export function drawGuides(pen: Pen, { width, height, spine }: Cover, page: Size): void {
  const unit = height / 400
  const code = barcodeOn(page)
  const boxes: Box[] = [
    { x: bleed, y: bleed, width: width - 2 * bleed, height: page.height },
    { x: bleed + page.width, y: -unit, width: spine, height: height + 2 * unit },
    { ...code, x: bleed + code.x, y: bleed + code.y },
  ]
  pen.beginPath()
  for (const box of boxes) pen.rect(box.x, box.y, box.width, box.height)
  pen.lineWidth = unit
  // White between the dashes shows them on any colour.
  for (const [colour, dashes] of [
    ['#ffffff', []],
    [GUIDE, [4 * unit, 3 * unit]],
  ] as const) {
    pen.strokeStyle = colour
    pen.setLineDash([...dashes])
    pen.stroke()
  }
  const [x, y] = [bleed + code.x + code.width / 2, bleed + code.y + code.height / 2]
  write(pen, 'Barcode', x, y + 3.5 * unit, { size: 10 * unit, colour: GUIDE, align: 'center' })
}
