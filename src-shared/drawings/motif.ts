import { oklabOf } from '@shared/base/colour'
import type { Decoration, Figure, Point } from '@shared/board/decorations'

/** Each way in which a clue is usually drawn, with what several are called. */
export const FORMS = {
  line: 'line',
  bulb: 'line with a bulb',
  arrow: 'arrow from a circle',
  between: 'line between circles',
  diagonal: 'diagonal',
  dot: 'dot',
  X: 'X',
  V: 'V',
  sign: 'sign between cells',
  corner: 'circle on a corner',
  disc: 'circle',
  square: 'square',
  shade: 'shaded area',
  cage: 'cage with no sum',
  total: 'cage with a number',
  outside: 'number outside',
  pointed: 'number with an arrow',
}

/** Some drawings that look like one clue. */
export interface Motif {
  form: keyof typeof FORMS
  /** As `#rrggbb`, where it may tell one rule from another. */
  colour?: string
  /** In the order that a constraint would have them. */
  cells: number[]
  text?: string
  /** How many cells an arrow's circle has. */
  pill?: number
  parts: Decoration[]
  /** For a line that was drawn in several strokes, which may after all be lines of their own. */
  strokes?: number[][]
}

/** A figure, with the decoration that it shows. */
export interface Piece extends Figure {
  part: Decoration
  middle: Point
  /** How wide or high it is, whichever is more. */
  side: number
}

export const isGrey = (colour: string): boolean =>
  Math.hypot(oklabOf(colour).a, oklabOf(colour).b) < 0.025

export const isWhite = (colour = '#ffffff'): boolean => isGrey(colour) && oklabOf(colour).l > 0.97
