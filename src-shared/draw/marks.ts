import { inCell, inkAt, type Scene } from './scene'

export function drawCross(scene: Scene, cell: number, reach: number, colour: string): void {
  inCell(scene, cell, (pen) => {
    for (const slope of [reach, -reach]) {
      pen.moveTo(0.5 - reach, 0.5 - slope)
      pen.lineTo(0.5 + reach, 0.5 + slope)
    }
    pen.strokeStyle = inkAt(scene, cell, colour)
    pen.lineWidth = Math.max(reach * 0.4, scene.thinLine / scene.cellSize)
    pen.lineCap = 'round'
    pen.stroke()
  })
}
