const THREE_DIGITS = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 })

export const figure = (value: number): string => THREE_DIGITS.format(value)

export const duration = (ms: number): string =>
  ms < 1000 ? `${figure(ms)} ms` : `${figure(ms / 1000)} s`

export const signedPercent = (percent: number): string =>
  `${['−', '', '+'][Math.sign(percent) + 1]}${figure(Math.abs(percent))}%`
