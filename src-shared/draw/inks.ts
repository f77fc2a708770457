import { modeRgb, parse, serializeHex, useMode } from 'culori/fn'
import { memoize } from '@shared/base/lists'
import type { Pen } from './scene'

const toRgb = useMode(modeRgb)

/** The red, green and blue that a colour makes on white paper. */
function printedLevels(colour: string): number[] {
  const { r = 0, g = 0, b = 0, alpha = 1 } = toRgb(parse(colour)) ?? {}
  return [r, g, b].map((level) => 1 - alpha * (1 - level))
}

export const opaqueOf = memoize((colour: string) => {
  const [r, g, b] = printedLevels(colour)
  return serializeHex({ mode: 'rgb', r, g, b })
})

/** From 0 for black to 1 for white. */
export function lightnessOf(colour: string): number {
  const [r, g, b] = printedLevels(colour)
  return 0.3 * r + 0.59 * g + 0.11 * b
}

export const greyAt = (level: number): string =>
  serializeHex({ mode: 'rgb', r: level, g: level, b: level })

/** Anything darker prints as solid black, which a press keeps sharper than a screened grey. */
const NEARLY_BLACK = 0.2

const greyOf = memoize((colour: string) => {
  const light = lightnessOf(colour)
  return greyAt(light < NEARLY_BLACK ? 0 : light)
})

/** The same pen, with another ink in place of each that it is given. */
export const withInks = (pen: Pen, inkFor: (colour: string) => string): Pen =>
  new Proxy(pen, {
    get(_, key: keyof Pen) {
      const member = pen[key]
      return typeof member === 'function' ? member.bind(pen) : member
    },
    set: (_, key, value: string) =>
      Reflect.set(pen, key, key === 'fillStyle' || key === 'strokeStyle' ? inkFor(value) : value),
  })

export const inGreys = (pen: Pen): Pen => withInks(pen, greyOf)

/** A press takes no transparency. */
export const flattened = (pen: Pen): Pen => withInks(pen, opaqueOf)
