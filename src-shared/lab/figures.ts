const THREE_DIGITS = { maximumSignificantDigits: 3 }

export const figure = (value: number): string => value.toLocaleString('en', THREE_DIGITS)

export const duration = (ms: number): string =>
  ms < 1000 ? `${figure(ms)} ms` : `${figure(ms / 1000)} s`

export const signedPercent = (percent: number): string =>
  `${['−', '', '+'][Math.sign(percent) + 1]}${figure(Math.abs(percent))}%`

export const times = (ratio: number): string =>
  ratio > 0 && ratio < 0.1 ? `1/${figure(1 / ratio)}×` : `${figure(ratio)}×`

/** Past this ratio either way, a percentage is hard to read. */
const CLOSE = 3

export const isClose = (ratio: number): boolean => Math.max(ratio, 1 / ratio) <= CLOSE

export const SCALES = { percent: 'Percent', ratio: 'Ratio' }
export type DifferenceScale = keyof typeof SCALES

/** Without a scale, in the one that suits it. */
export function differenceText(percent: number, scale?: DifferenceScale): string {
  const ratio = 1 + percent / 100
  const isPercent = scale ? scale === 'percent' : isClose(ratio)
  return isPercent ? signedPercent(percent) : times(ratio)
}
