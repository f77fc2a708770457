import Papa from 'papaparse'

/** A title such as "=1+1" must reach a spreadsheet as text. The mark makes Excel read UTF-8. */
export const csvOf = (rows: object[]): string =>
  `\uFEFF${Papa.unparse(rows, { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`
