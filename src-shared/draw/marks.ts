import { inCell, inkAt, type Pen, type Scene } from './scene'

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

const CROWN_TIPS = [
  [0.23, 0.37],
  [0.5, 0.28],
  [0.77, 0.37],
]

function traceCrown(pen: Pen): void {
  pen.moveTo(0.3, 0.665)
  pen.lineTo(0.23, 0.37)
  pen.lineTo(0.39, 0.5)
  pen.lineTo(0.5, 0.28)
  pen.lineTo(0.61, 0.5)
  pen.lineTo(0.77, 0.37)
  pen.lineTo(0.7, 0.665)
  pen.closePath()
  pen.rect(0.3, 0.695, 0.4, 0.06)
  for (const [x, y] of CROWN_TIPS) {
    pen.moveTo(x + 0.045, y)
    pen.arc(x, y, 0.045, 0, 2 * Math.PI)
  }
}

function traceStar(pen: Pen): void {
  pen.moveTo(0.5, 0.2)
  for (let corner = 1; corner < 10; corner++) {
    const radius = corner % 2 ? 0.14 : 0.33
    const angle = (corner * Math.PI) / 5
    pen.lineTo(0.5 + radius * Math.sin(angle), 0.53 - radius * Math.cos(angle))
  }
  pen.closePath()
}

const PIECES = { crown: traceCrown, star: traceStar }

export function drawPiece(
  scene: Scene,
  cell: number,
  piece: keyof typeof PIECES,
  colour: string,
): void {
  inCell(scene, cell, (pen) => {
    PIECES[piece](pen)
    pen.fillStyle = inkAt(scene, cell, colour)
    pen.fill()
  })
}
