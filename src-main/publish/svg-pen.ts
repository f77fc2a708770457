import { createCanvas, SvgExportFlag, type Image } from 'canvas'
import { formatHex, parse } from 'culori/fn'
import { memoize } from '@shared/base/lists'
import type { Pen } from '@shared/draw/scene'
import { penOf } from './canvas'

/*
 * The canvas package writes SVG too, but outlines each figure afresh and spells every number out in
 * full. This pen defines a text once, and its files are a tenth of the size.
 */

/** What `save` keeps. */
const SAVED = [
  'fillStyle',
  'strokeStyle',
  'font',
  'globalAlpha',
  'lineCap',
  'lineJoin',
  'lineWidth',
  'textAlign',
  'textBaseline',
  'matrix',
  'dashes',
] as const

type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number]

const short = (value: number) => Math.round(100 * value) / 100
const exact = (value: number) => Number(value.toPrecision(5))

const OUTLINE_SIZE = 100
const FULL_TURN = 2 * Math.PI

const measurer = memoize((font: string) =>
  Object.assign(penOf(createCanvas(1, 1).getContext('2d')), { font }),
)

/** Outlined text looks the same where the font is not installed. */
const outlineOf = memoize((key: string) => {
  const [family, text, textAlign, textBaseline] = JSON.parse(key)
  const canvas = createCanvas(OUTLINE_SIZE, OUTLINE_SIZE, SvgExportFlag.ConvertTextToPaths)
  const font = `${OUTLINE_SIZE}px ${family}`
  Object.assign(penOf(canvas.getContext('2d')), { font, textAlign, textBaseline }).fillText(
    text,
    0,
    0,
  )
  const [, shapes = ''] = /<svg[^>]*>(.*)<\/svg>/s.exec(canvas.getContent().toString()) ?? []
  return shapes
    .replace(/ fill="[^"]*"/g, '')
    .replace(/-?\d+\.\d{3,}/g, (number) => `${short(Number(number))}`)
    .trim()
})

/** `#rrggbbaa` and `rgba()` are not SVG 1.1, which print programs still expect. */
const paintOf = memoize((colour: string) => {
  const parsed = parse(colour)
  return { hex: formatHex(parsed), alpha: parsed?.alpha ?? 1 }
})

export class SvgPen implements Pen {
  fillStyle: Pen['fillStyle'] = '#000000'
  strokeStyle: Pen['strokeStyle'] = '#000000'
  font = ''
  globalAlpha = 1
  lineCap: CanvasLineCap = 'butt'
  lineJoin: CanvasLineJoin = 'miter'
  lineWidth = 1
  textAlign: CanvasTextAlign = 'left'
  textBaseline: CanvasTextBaseline = 'alphabetic'
  private matrix: Matrix = [1, 0, 0, 1, 0, 0]
  private dashes: number[] = []
  /** How many clipping groups are open. */
  private clips = 0
  private readonly saved: { clips: number }[] = []
  private path = ''
  /** Before any transform. */
  private at = [0, 0]
  private readonly elements: string[] = []
  private readonly definitions = new Map<string, string>()

  document(width: number, height: number): string {
    const definitions = [...this.definitions].map(([element, id]) =>
      element.replace('>', ` id="${id}">`),
    )
    return [
      '<?xml version="1.0" encoding="utf-8"?>',
      `<svg viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" stroke-miterlimit="10">`,
      `<defs>${definitions.join('\n')}</defs>`,
      ...this.elements,
      `${'</g>'.repeat(this.clips)}</svg>\n`,
    ].join('\n')
  }

  save(): void {
    const state = Object.fromEntries(SAVED.map((key) => [key, this[key]]))
    this.saved.push({ ...state, clips: this.clips })
  }

  restore(): void {
    const state = this.saved.pop()
    for (; state && this.clips > state.clips; this.clips--) this.elements.push('</g>')
    Object.assign(this, state)
  }

  translate(x: number, y: number): void {
    this.transform([1, 0, 0, 1, x, y])
  }

  scale(x: number, y: number): void {
    this.transform([x, 0, 0, y, 0, 0])
  }

  rotate(angle: number): void {
    this.transform([Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle), 0, 0])
  }

  setLineDash(dashes: Iterable<number>): void {
    this.dashes = [...dashes]
  }

  beginPath(): void {
    this.path = ''
  }

  closePath(): void {
    this.path += 'Z'
  }

  moveTo(x: number, y: number): void {
    this.path += `M${this.point(x, y)}`
  }

  lineTo(x: number, y: number): void {
    this.path += `${this.path ? 'L' : 'M'}${this.point(x, y)}`
  }

  rect(x: number, y: number, width: number, height: number): void {
    const corners = [
      this.point(x, y),
      this.point(x + width, y),
      this.point(x + width, y + height),
      this.point(x, y + height),
    ]
    this.path += `M${corners.join('L')}Z`
  }

  arc(
    x: number,
    y: number,
    radius: number,
    from: number,
    to: number,
    isAnticlockwise = false,
  ): void {
    const sign = isAnticlockwise ? -1 : 1
    const asked = sign * (to - from)
    const sweep =
      sign * (asked >= FULL_TURN ? FULL_TURN : ((asked % FULL_TURN) + FULL_TURN) % FULL_TURN)
    const [a, b, c, d] = this.matrix
    const side = short(radius * this.zoom)
    this.lineTo(x + radius * Math.cos(from), y + radius * Math.sin(from))
    // An arc is placed by its ends, which is exact only while it is short.
    const pieces = Math.ceil(Math.abs(sweep) / (Math.PI / 2) - 1e-6)
    for (let piece = 1; piece <= pieces; piece++) {
      const angle = from + (sweep * piece) / pieces
      this.path += `A${side} ${side} 0 0 ${+(sweep * (a * d - b * c) > 0)} ${this.point(x + radius * Math.cos(angle), y + radius * Math.sin(angle))}`
    }
  }

  arcTo(x: number, y: number, nextX: number, nextY: number, radius: number): void {
    const [back, on] = [
      Math.atan2(this.at[1] - y, this.at[0] - x),
      Math.atan2(nextY - y, nextX - x),
    ]
    const turn = Math.atan2(Math.sin(on - back), Math.cos(on - back))
    if (Math.abs(Math.sin(turn)) < 1e-9) return this.lineTo(x, y)
    const [middle, reach, quarter] = [
      back + turn / 2,
      radius / Math.abs(Math.sin(turn / 2)),
      (Math.sign(turn) * Math.PI) / 2,
    ]
    this.arc(
      x + reach * Math.cos(middle),
      y + reach * Math.sin(middle),
      radius,
      back - quarter,
      on + quarter,
      turn > 0,
    )
  }

  fill(): void {
    if (this.path)
      this.elements.push(`<path d="${this.path}"${this.paint('fill', this.fillStyle)}/>`)
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    const { path } = this
    this.beginPath()
    this.rect(x, y, width, height)
    this.fill()
    this.path = path
  }

  stroke(): void {
    const { path, zoom, lineCap, lineJoin, dashes } = this
    const dashing =
      dashes.length > 0 ? ` stroke-dasharray="${dashes.map((dash) => exact(dash * zoom))}"` : ''
    const ends = `stroke-linecap="${lineCap}" stroke-linejoin="${lineJoin}"${dashing}`
    if (path)
      this.elements.push(
        `<path d="${path}" fill="none"${this.paint('stroke', this.strokeStyle)} stroke-width="${exact(this.lineWidth * zoom)}" ${ends}/>`,
      )
  }

  clip(): void {
    this.elements.push(
      `<g clip-path="url(#${this.defined(`<clipPath><path d="${this.path}"/></clipPath>`)})">`,
    )
    this.clips++
  }

  measureText(text: string): TextMetrics {
    return measurer(this.font).measureText(text)
  }

  fillText(text: string, x: number, y: number): void {
    const [size, family] = this.font.split('px ')
    const outline = outlineOf(JSON.stringify([family, text, this.textAlign, this.textBaseline]))
    const shape = this.matrix.slice(0, 4).map((term) => exact((term * Number(size)) / OUTLINE_SIZE))
    const place = `transform="matrix(${shape.join(' ')} ${this.point(x, y)})"`
    this.elements.push(
      `<use xlink:href="#${this.defined(`<g>${outline}</g>`)}" ${place}${this.paint('fill', this.fillStyle)}/>`,
    )
  }

  /** For an image that was loaded from the bytes of a JPEG. */
  drawImage({ src }: Image, x: number, y: number, width: number, height: number): void {
    const place = `transform="matrix(${this.matrix.map(exact).join(' ')})" x="${x}" y="${y}"`
    const source = `data:image/jpeg;base64,${Buffer.from(src).toString('base64')}`
    this.elements.push(
      `<image ${place} width="${width}" height="${height}" xlink:href="${source}"/>`,
    )
  }

  private get zoom(): number {
    return Math.hypot(this.matrix[0], this.matrix[1])
  }

  private transform([g, h, i, j, x, y]: Matrix): void {
    const [a, b, c, d, e, f] = this.matrix
    this.matrix = [
      a * g + c * h,
      b * g + d * h,
      a * i + c * j,
      b * i + d * j,
      a * x + c * y + e,
      b * x + d * y + f,
    ]
  }

  private point(x: number, y: number): string {
    const [a, b, c, d, e, f] = this.matrix
    this.at = [x, y]
    return `${short(a * x + c * y + e)} ${short(b * x + d * y + f)}`
  }

  private paint(role: 'fill' | 'stroke', style: Pen['fillStyle']): string {
    const { hex, alpha } = paintOf(String(style))
    const opacity = alpha * this.globalAlpha
    return ` ${role}="${hex}"${opacity < 1 ? ` ${role}-opacity="${exact(opacity)}"` : ''}`
  }

  private defined(element: string): string {
    const id = this.definitions.get(element) ?? `d${this.definitions.size}`
    this.definitions.set(element, id)
    return id
  }
}
