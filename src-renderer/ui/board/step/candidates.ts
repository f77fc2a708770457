import { bitsOf } from '@shared/base/bits'
import { inCell, leftOf, PAPER, topOf, type NotePlace, type Scene } from '@shared/draw/scene'
import type { Candidate, Step } from '@shared/puzzles/logic'
import { CLASH_COLOUR, GOOD_COLOUR } from '../overlays'
import { drawBadge, GROUP_COLOURS } from './badge'

type PlaceOf = (value: number) => NotePlace

const STRUCK = { disc: '#ffdcd8', onDisc: '#a81d13', line: CLASH_COLOUR }
/** Lost only within a what-if. */
const SUPPOSED_LOST = { disc: '#ffeccb', onDisc: '#6b3600', line: GROUP_COLOURS[1].line }
const PLACED = { disc: GOOD_COLOUR, onDisc: PAPER }

/** From the edge of one candidate's disc to the edge of the next. A weak link is dashed. */
function drawArrow(scene: Scene, ends: Candidate[], isStrong: boolean, placeOf: PlaceOf): void {
  const { pen, cellSize, thinLine } = scene
  const [[x1, y1], [x2, y2]] = ends.map(([cell, value]) => [
    leftOf(scene, cell) + placeOf(value).x * cellSize,
    topOf(scene, cell) + placeOf(value).y * cellSize,
  ])
  const length = Math.hypot(x2 - x1, y2 - y1)
  const [gap, head] = [placeOf(1).size * 0.7 * cellSize, cellSize * 0.13]
  if (length < 2 * gap + head) return
  const [dx, dy] = [(x2 - x1) / length, (y2 - y1) / length]
  const at = (along: number, aside = 0) =>
    [x1 + dx * along - dy * aside, y1 + dy * along + dx * aside] as const
  const neck = length - gap - head
  pen.save()
  pen.strokeStyle = pen.fillStyle = GROUP_COLOURS[isStrong ? 0 : 1].line
  pen.lineWidth = Math.max(thinLine, cellSize / 32)
  pen.setLineDash(isStrong ? [] : [cellSize / 10, cellSize / 14])
  pen.beginPath()
  pen.moveTo(...at(gap))
  pen.lineTo(...at(neck))
  pen.stroke()
  pen.beginPath()
  pen.moveTo(...at(length - gap))
  pen.lineTo(...at(neck, head / 2.2))
  pen.lineTo(...at(neck, -head / 2.2))
  pen.fill()
  pen.restore()
}

function strikeOut(scene: Scene, [cell, value]: Candidate, place: NotePlace, look = STRUCK): void {
  drawBadge(scene, cell, String(value), place, look)
  const reach = place.size * 0.5
  inCell(scene, cell, (pen) => {
    pen.moveTo(place.x - reach, place.y + reach)
    pen.lineTo(place.x + reach, place.y - reach)
    pen.strokeStyle = look.line
    pen.lineWidth = Math.max(0.022, scene.thinLine / scene.cellSize)
    pen.lineCap = 'round'
    pen.stroke()
  })
}

/** A step among pencil marks: its pattern, its links, and what it places or strikes out. */
export function drawCandidates(
  scene: Scene,
  { placed, removed, figure = {} }: Step,
  placeOf: PlaceOf,
  isTried: Set<number>,
): void {
  for (const { from, to, isStrong } of figure.links ?? [])
    drawArrow(scene, [from, to], isStrong, placeOf)
  for (const [cell, values, group] of figure.marked ?? [])
    for (const value of isTried.has(cell) ? [] : bitsOf(values))
      drawBadge(scene, cell, String(value), placeOf(value), GROUP_COLOURS[group])
  for (const [cell, values] of figure.struck ?? [])
    for (const value of bitsOf(values))
      strikeOut(scene, [cell, value], placeOf(value), SUPPOSED_LOST)
  // What a placed digit takes from the cells that see it goes without saying.
  for (const [cell, values] of placed.length > 0 ? [] : removed)
    for (const value of isTried.has(cell) ? [] : bitsOf(values))
      strikeOut(scene, [cell, value], placeOf(value))
  for (const [cell, value] of placed)
    if (!isTried.has(cell)) drawBadge(scene, cell, String(value), placeOf(value), PLACED)
}
