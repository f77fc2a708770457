const THREE_DIGITS = { maximumSignificantDigits: 3 }

export const figure = (value: number): string => value.toLocaleString('en', THREE_DIGITS)

export const duration = (ms: number): string =>
  ms < 1000 ? `${figure(ms)} ms` : `${figure(ms / 1000)} s`

export const signedPercent = (percent: number): string =>
  `${['−', '', '+'][Math.sign(percent) + 1]}${figure(Math.abs(percent))}%`

export const times = (ratio: number): string => `${figure(ratio)}×`

/** Past this ratio either way, a percentage is hard to read. */
const CLOSE = 3

export const isClose = (ratio: number): boolean => Math.max(ratio, 1 / ratio) <= CLOSE

export const differenceText = (percent: number): string =>
  isClose(1 + percent / 100) ? signedPercent(percent) : times(1 + percent / 100)

export const SCALES = { percent: 'Percent', ratio: 'Ratio' }
export type DifferenceScale = keyof typeof SCALES
