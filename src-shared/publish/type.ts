import { memoizeWeakly } from '@shared/base/lists'
import { BOLD_FAMILY, FONT_FAMILY, fontOf, type Pen } from '@shared/draw/scene'
import type { Face, Widths } from './face'
// As `npm run font-widths` lists them.
import WIDTHS from './font-widths.json'

export const BLACK = '#000000'
export const GREY = '#555555'
export const RULE_GREY = '#999999'

export interface Type {
  size: number
  bold?: boolean
  colour?: string
  align?: 'left' | 'center' | 'right'
  /** For the characters that it has. */
  face?: Face
}

/** The user's text on one line, with accents composed so that the font's own letters serve. */
export const tidied = (text = ''): string =>
  text
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()

const [OPEN_RIGHT_TO_LEFT, CLOSE] = ['\u2067', '\u2069']

/** A letter, or one of the two marks that exist to set a direction. */
const HAS_DIRECTION = /[\p{L}\u200e\u200f]/u

/** The blocks that Unicode keeps for right-to-left scripts, and the mark. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u

/** Makes the user's text run the way of its first letter, as `dir="auto"` does, wherever it is put. */
export const directed = (text: string): string =>
  RIGHT_TO_LEFT.test(HAS_DIRECTION.exec(text)?.[0] ?? '') ? OPEN_RIGHT_TO_LEFT + text + CLOSE : text

/** The user's text, ready to be set on a line. */
export const typeset = (text?: string): string => directed(tidied(text))

/** Each line is drawn alone, so one that begins inside directed text must open it again. */
export function keepingDirection(lines: string[]): string[] {
  let isOpen = false
  return lines.map((line) => {
    const opened = isOpen ? OPEN_RIGHT_TO_LEFT + line : line
    isOpen = opened.lastIndexOf(OPEN_RIGHT_TO_LEFT) > opened.lastIndexOf(CLOSE)
    return opened
  })
}

const tableOf = memoizeWeakly(
  (widths: Widths) =>
    new Map(
      Object.entries(widths).flatMap(([width, alike]) =>
        [...alike].map((sign) => [sign, Number(width) / 1000]),
      ),
    ),
)

const widthsIn = (bold: boolean) => tableOf(WIDTHS[bold ? BOLD_FAMILY : FONT_FAMILY])

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u

export const fontLacks = (sign: string, face?: Face): boolean =>
  !(face ? tableOf(face.widths) : widthsIn(false)).has(sign) && !INVISIBLE.test(sign)

/** On the generous side, for a character that another font draws. */
function guessedWidth(sign: string): number {
  if (INVISIBLE.test(sign) || /\p{Mn}/u.test(sign)) return 0
  if (/\p{Extended_Pictographic}/u.test(sign)) return 1.25
  return sign < '\u1100' ? 0.7 : 1
}

const widthOfSign = (sign: string, { size, bold = false, face }: Type) =>
  size *
  ((face && tableOf(face.widths).get(sign)) ?? widthsIn(bold).get(sign) ?? guessedWidth(sign))

/** From a table and not from a canvas, so that a preview breaks its lines where the PDF does. */
export function widthOf(text: string, type: Type): number {
  let width = 0
  for (const sign of text) width += widthOfSign(sign, type)
  return width
}

/** `y` is the baseline. */
export function write(pen: Pen, text: string, x: number, y: number, type: Type): void {
  if (!text) return
  pen.font = fontOf(type.size, type.bold, type.face?.family)
  pen.fillStyle = type.colour ?? BLACK
  pen.textAlign = type.align ?? 'left'
  pen.textBaseline = 'alphabetic'
  pen.fillText(text, x, y)
}

const graphemes = new Intl.Segmenter()

/** How much of the text fits, in code units. */
function reachOf(text: string, type: Type, width: number): number {
  let reach = 0
  for (const sign of text) {
    if ((width -= widthOfSign(sign, type)) < 0) break
    reach += sign.length
  }
  return reach
}

/** The text up to the last whole character within reach, and never less than one. */
function cutAt(text: string, reach: number): string {
  const cut = graphemes.segment(text).containing(reach)
  return cut ? text.slice(0, cut.index) || cut.segment : text
}

/** Breaks at spaces where it can. What is left over after the last line becomes an ellipsis. */
export function wrapped(text: string, type: Type, width: number, mostLines = Infinity): string[] {
  const lines: string[] = []
  for (let rest = text; rest;) {
    const reach = reachOf(rest, type, width)
    if (reach < rest.length && lines.length === mostLines - 1) {
      lines.push(`${cutAt(rest, reachOf(rest, type, width - widthOf('…', type))).trimEnd()}…`)
      break
    }
    const end = reach < rest.length ? rest.lastIndexOf(' ', reach) : reach
    const line = end > 0 ? rest.slice(0, end) : cutAt(rest, reach)
    lines.push(line)
    rest = rest.slice(line.length).trimStart()
  }
  return keepingDirection(lines)
}

export const shortened = (text: string, type: Type, width: number): string =>
  wrapped(text, type, width, 1).join('')

/** The narrowest measure that takes no more lines, so that the last is not one lone word. */
export function balanced(text: string, type: Type, width: number): number {
  const { length } = wrapped(text, type, width)
  const least = Math.max(...text.split(' ', 200).map((word) => widthOf(word, type)))
  const holds = (narrower: number) =>
    narrower > least && wrapped(text, type, narrower).length === length
  while (length > 1 && holds(0.96 * width)) width *= 0.96
  return width
}
