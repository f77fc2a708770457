const THREE_DIGITS = { maximumSignificantDigits: 3 }

export const figure = (value: number): string => value.toLocaleString('en', THREE_DIGITS)

export const duration = (ms: number): string =>
  ms < 1000 ? `${figure(ms)} ms` : `${figure(ms / 1000)} s`

export const signedPercent = (percent: number): string =>
  `${['−', '', '+'][Math.sign(percent) + 1]}${figure(Math.abs(percent))}%`
