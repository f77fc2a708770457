import { convertRgbToLrgb, convertRgbToOklab, parseHex, serializeHex } from 'culori/fn'
import { memoize } from './lists'

const rgbOf = (hex: string) => parseHex(hex) ?? { r: 0, g: 0, b: 0, alpha: 1 }

/** The `#rrggbb` that a colour, which may be translucent, makes on white paper. */
export function onPaper(hex: string): string {
  const { r, g, b, alpha = 1 } = rgbOf(hex)
  const blend = (level: number) => 1 - alpha * (1 - level)
  return serializeHex({ mode: 'rgb', r: blend(r), g: blend(g), b: blend(b) })
}

/** The colour that lies this share of the way from one to another. */
export function mixed(from: string, to: string, share: number): string {
  const [p, q] = [rgbOf(from), rgbOf(to)]
  const [r, g, b] = (['r', 'g', 'b'] as const).map((key) => p[key] + share * (q[key] - p[key]))
  return serializeHex({ mode: 'rgb', r, g, b })
}

export const oklabOf = memoize((hex: string) => convertRgbToOklab(rgbOf(onPaper(hex))))

/** Relative luminance, as WCAG defines it. */
export const luminanceOf = memoize((hex: string): number => {
  const { r, g, b } = convertRgbToLrgb(rgbOf(onPaper(hex)))
  return 0.2126 * r + 0.7152 * g + 0.0722 * b
})

/** `#rrggbb` for three or six hex digits, with or without their sign. */
export function typedColour(text: string): string | undefined {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(text.trim().toLowerCase())?.[1]
  return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`
}
