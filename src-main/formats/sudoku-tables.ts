import { rowsOf } from '@shared/board/units'
import type { Sudoku } from '@shared/kinds/sudoku/schema'

const STYLE = `
table { border-collapse: collapse; border: 3px solid; margin: 2em auto; break-inside: avoid; font: 20px sans-serif }
td { width: 2em; height: 2em; padding: 0; border: 1px solid; text-align: center }`

const boxBorders = (rank: number) => `
td:nth-child(${rank}n) { border-right-width: 3px }
tr:nth-child(${rank}n) td { border-bottom-width: 3px }`

function tableOf({ size, givens }: Sudoku): string {
  const rows = rowsOf(size).map(
    ({ cells }) => `<tr>${cells.map((cell) => `<td>${givens[cell] || ''}</td>`).join('')}</tr>`,
  )
  return ['<table>', ...rows, '</table>'].join('\n')
}

/** A page with a table for each puzzle. They are all of one size, with square boxes. */
export const sudokuTables = (puzzles: readonly Sudoku[]): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<title>Sudoku</title>
<style>${STYLE}${boxBorders(Math.sqrt(puzzles[0].size))}
</style>
</head>
<body>
${puzzles.map(tableOf).join('\n')}
</body>
</html>`
