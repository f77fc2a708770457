import { INCH } from './print-rules'

export interface Size {
  width: number
  height: number
}

export const TRIMS: Record<string, { label: string; size: string }> = {
  a4: { label: 'A4', size: '210x297mm' },
  letter: { label: 'Letter', size: '8.5x11' },
  '5x8': { label: '5 × 8 in', size: '5x8' },
  '6x9': { label: '6 × 9 in', size: '6x9' },
  '8x10': { label: '8 × 10 in', size: '8x10' },
  '8.5x11': { label: '8.5 × 11 in', size: '8.5x11' },
}

const UNITS: Record<string, number> = { in: INCH, cm: INCH / 2.54, mm: INCH / 25.4 }
const SIDE_INCHES = { min: 4, max: 20 }

export const TRIM_ADVICE = `a4, letter, or a width and height such as 6x9 (inches) or 148x210mm, each from ${SIDE_INCHES.min} to ${SIDE_INCHES.max} inches`

/** The page's size in whole points, as the PDF holds it, or undefined if the text gives none. */
export function trimOf(text: string): Size | undefined {
  const name = text.replace(/\s/g, '').toLowerCase()
  const match = /^([\d.]+)[x×]([\d.]+)(in|cm|mm)?$/.exec(TRIMS[name]?.size ?? name)
  if (!match) return undefined
  const [width, height] = [match[1], match[2]].map((side) =>
    Math.round(Number(side) * UNITS[match[3] ?? 'in']),
  )
  const fits = (side: number) => side >= SIDE_INCHES.min * INCH && side <= SIDE_INCHES.max * INCH
  return fits(width) && fits(height) ? { width, height } : undefined
}

/** "6 × 9 in", say. */
export const inchesOf = ({ width, height }: Size, places = 2): string =>
  `${[width, height].map((side) => Number((side / INCH).toFixed(places))).join(' × ')} in`
