/** The text formats that a pack can be written in. */
export const TEXT_FORMATS = {
  regent: { label: 'Regent pack', extension: 'regent' },
  jsonl: { label: 'JSON Lines', extension: 'jsonl' },
  line: { label: 'One line per puzzle', extension: 'txt' },
  grid: { label: 'Text grid', extension: 'txt' },
  lp: { label: 'Queens ASP facts', extension: 'lp' },
  pipelist: { label: 'Pipe list', extension: 'txt' },
  'sudoku-json': { label: 'Sudoku JSON', extension: 'json' },
  starter: { label: 'Sudoku starter', extension: 'txt' },
  bank: { label: 'Rated Sudoku bank', extension: 'txt' },
  sdk: { label: 'SudoCue puzzle', extension: 'sdk' },
  sdm: { label: 'SudoCue collection', extension: 'sdm' },
  ss: { label: 'Simple Sudoku', extension: 'ss' },
  keen: { label: 'Keen ID', extension: 'txt' },
  solo: { label: 'Solo ID', extension: 'txt' },
  puzzlink: { label: 'puzz.link URL', extension: 'txt' },
  fpuzzles: { label: 'f-puzzles link', extension: 'txt' },
  sudokupad: { label: 'SudokuPad link', extension: 'txt' },
  dimacs: { label: 'DIMACS CNF', extension: 'cnf' },
}

export type TextFormat = keyof typeof TEXT_FORMATS

export const TEXT_FORMAT_NAMES = Object.keys(TEXT_FORMATS) as TextFormat[]

export const IMAGE_FORMATS = ['png', 'svg'] as const
export type ImageFormat = (typeof IMAGE_FORMATS)[number]
