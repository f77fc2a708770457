import { fontOf, type Pen } from '@shared/draw/scene'
import { keepingDirection } from './direction'

export const BLACK = '#000000'
export const GREY = '#555555'
export const RULE_GREY = '#999999'

export interface Type {
  size: number
  bold?: boolean
  colour?: string
  align?: 'left' | 'center' | 'right'
}

/** The user's text on one line, with accents composed so that the font's own letters serve. */
export const tidied = (text = ''): string =>
  text
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()

export function widthOf(pen: Pen, text: string, { size, bold }: Type): number {
  pen.font = fontOf(size, bold)
  return pen.measureText(text).width
}

/** `y` is the baseline. */
export function write(pen: Pen, text: string, x: number, y: number, type: Type): void {
  if (!text) return
  pen.font = fontOf(type.size, type.bold)
  pen.fillStyle = type.colour ?? BLACK
  pen.textAlign = type.align ?? 'left'
  pen.textBaseline = 'alphabetic'
  pen.fillText(text, x, y)
}

const graphemes = new Intl.Segmenter()

/** No character worth reading is narrower than this share of the type's size. */
const NARROWEST = 0.2

/** The longest start of the text that passes, and never less than one character. */
function longestStart(text: string, fits: (start: string) => boolean): string {
  if (fits(text)) return text
  const cuts = [...graphemes.segment(text)].map(({ index, segment }) => index + segment.length)
  let [low, high] = [0, cuts.length - 1]
  while (low < high) {
    const middle = Math.ceil((low + high) / 2)
    if (fits(text.slice(0, cuts[middle]))) low = middle
    else high = middle - 1
  }
  return text.slice(0, cuts[low])
}

/** Breaks at spaces where it can. What is left over after the last line becomes an ellipsis. */
export function wrapped(
  pen: Pen,
  text: string,
  type: Type,
  width: number,
  mostLines = Infinity,
): string[] {
  const fits = (line: string) => widthOf(pen, line, type) <= width
  const lines: string[] = []
  for (let rest = text; rest;) {
    const reach = rest.slice(0, Math.max(2, Math.ceil(width / (NARROWEST * type.size))))
    let line = longestStart(reach, fits)
    if (line !== rest && lines.length === mostLines - 1) {
      lines.push(`${longestStart(line, (start) => fits(`${start}…`)).trimEnd()}…`)
      break
    }
    const space = rest.lastIndexOf(' ', line.length)
    if (line !== rest && space > 0) line = rest.slice(0, space)
    lines.push(line)
    rest = rest.slice(line.length).trimStart()
  }
  return keepingDirection(lines)
}

export const shortened = (pen: Pen, text: string, type: Type, width: number): string =>
  wrapped(pen, text, type, width, 1).join('')
