import { modeRgb, parse, serializeHex, useMode } from 'culori/fn'
import { memoize } from '@shared/base/lists'
import type { Pen } from './scene'

const toRgb = useMode(modeRgb)

/** Anything darker prints as solid black, which a press keeps sharper than a screened grey. */
const NEARLY_BLACK = 0.2

/** The opaque grey that a colour would make on white paper. */
const greyOf = memoize((colour: string) => {
  const { r = 0, g = 0, b = 0, alpha = 1 } = toRgb(parse(colour)) ?? {}
  const light = 1 - alpha * (1 - (0.3 * r + 0.59 * g + 0.11 * b))
  const level = light < NEARLY_BLACK ? 0 : light
  return serializeHex({ mode: 'rgb', r: level, g: level, b: level })
})

/** The same pen with only black ink in it. */
export const inGreys = (pen: Pen): Pen =>
  new Proxy(pen, {
    get(_, key: keyof Pen) {
      const member = pen[key]
      return typeof member === 'function' ? member.bind(pen) : member
    },
    set: (_, key, value: string) =>
      Reflect.set(pen, key, key === 'fillStyle' || key === 'strokeStyle' ? greyOf(value) : value),
  })
