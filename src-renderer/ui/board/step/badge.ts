import { inCell, writeInCell, type NotePlace, type Scene } from '@shared/draw/scene'

/** For a figure's two groups. They differ in lightness too, and the second is outlined in dashes. */
export const GROUP_COLOURS = [
  { line: '#5440d0', wash: 'rgba(84, 64, 208, 0.11)', disc: '#5440d0', onDisc: '#ffffff' },
  { line: '#b85c00', wash: 'rgba(255, 166, 0, 0.16)', disc: '#ffc65c', onDisc: '#1c1a26' },
]

/** A few characters on a disc, which is drawn out to hold them. */
export function drawBadge(
  scene: Scene,
  cell: number,
  text: string,
  place: NotePlace,
  { disc, onDisc }: { disc: string; onDisc: string },
): void {
  const { x, y, size } = place
  const [radius, stretch] = [size * 0.64, Math.max(0, text.length - 1.4) * size * 0.3]
  inCell(scene, cell, (pen) => {
    pen.arc(x - stretch, y, radius, Math.PI / 2, -Math.PI / 2)
    pen.arc(x + stretch, y, radius, -Math.PI / 2, Math.PI / 2)
    pen.fillStyle = disc
    pen.fill()
  })
  writeInCell({ ...scene, grounds: undefined }, cell, text, {
    ...place,
    colour: onDisc,
    bold: true,
  })
}
