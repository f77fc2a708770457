import { writePuzzles } from '@main/formats'
import { queensAsp } from '@main/kinds/queens/search/asp'
import { Random } from '@shared/base/random'
import { grownRegions, kenken, killer, starBattle } from './boards'
import { classic, listedPipes, solved } from './support'

const random = new Random('samples')
const queens = () => ({ kind: 'queens', size: 6, regions: grownRegions(random, 6) })
const sudoku = (size) => classic(solved(size).map((digit) => (random.chance(0.4) ? digit : 0)))
const pipes = listedPipes(3, 'LL..I..LI')
const oneOfEach = [queens(), kenken(random, 4), killer(random, 4), pipes]

const PUZZLES = {
  regent: oneOfEach,
  jsonl: oneOfEach,
  line: [queens(), queens()],
  grid: [queens(), sudoku(9)],
  lp: [queens()],
  pipelist: [pipes],
  'sudoku-json': [sudoku(4), sudoku(9)],
  starter: [classic(solved(9))],
  bank: [sudoku(9), sudoku(9)],
  sdk: [sudoku(9)],
  sdm: [sudoku(9), sudoku(9)],
  ss: [sudoku(9)],
  keen: [kenken(random, 4), kenken(random, 9)],
  solo: [sudoku(9), killer(random, 6), sudoku(16)],
  puzzlink: [starBattle(random, 10), sudoku(16)],
  fpuzzles: [killer(random, 4), sudoku(9)],
  sudokupad: [{ ...killer(random, 6), title: 'Café №1' }, sudoku(4)],
}

/** A valid file for every format that Regent reads. */
export const SAMPLES = {
  ...Object.fromEntries(
    Object.entries(PUZZLES).map(([format, puzzles]) => [
      format,
      writePuzzles(format, { title: 'Samples', puzzles }),
    ]),
  ),
  program: queensAsp({ ...queens(), givens: [1] }).program,
  rows: '["AABB", "ACBB", "CCDD", "CCDD"]',
  sheet: '1;;;4\n;4;1;\n;1;;3\n4;;2;\n',
}
