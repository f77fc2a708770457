import {
  convertLrgbToOklab,
  convertRgbToLrgb,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  modeRgb,
  parseHex,
  useMode,
} from 'culori/fn'
import { clamp, memoize } from '@shared/base/lists'

useMode(modeRgb)

const DEFICIENCIES = [filterDeficiencyProt(1), filterDeficiencyDeuter(1), filterDeficiencyTrit(1)]

/** A colour in Oklab: as it is, and with protanopia, deuteranopia and tritanopia. */
const viewsOf = memoize((hex: string) => {
  // The filters' matrices are meant for linear light, but they only take the mode `rgb`.
  const light = { ...convertRgbToLrgb(parseHex(hex) ?? { r: 0, g: 0, b: 0 }), mode: 'rgb' as const }
  return [light, ...DEFICIENCIES.map((filter) => filter(light))].map(({ r, g, b }) =>
    convertLrgbToOklab({ r: clamp(r, 0, 1), g: clamp(g, 0, 1), b: clamp(b, 0, 1) }),
  )
})

/** The difference between two colours for whoever sees the least of it. */
export function differenceForAll(first: string, second: string): number {
  const others = viewsOf(second)
  return Math.min(
    ...viewsOf(first).map(({ l, a, b }, i) =>
      Math.hypot(l - others[i].l, a - others[i].a, b - others[i].b),
    ),
  )
}
