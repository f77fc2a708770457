import { square } from '@shared/base/grid'
import type { Cells } from '@shared/board/values'
import type { Constraint } from '@shared/constraints'
import { stepOf } from '@shared/constraints/margin'
import type { Sudoku } from '@shared/kinds/sudoku/schema'

/** A 9×9 Sudoku with the usual boxes, as Interactive Sudoku Solver takes it. */

const SIZE = 9
const rowName = (cell: number) => `R${Math.floor(cell / SIZE) + 1}`
const columnName = (cell: number) => `C${(cell % SIZE) + 1}`
const named = (cells: Cells) => cells.map((cell) => rowName(cell) + columnName(cell))
const lineName = ([first, second]: Cells) =>
  (Math.abs(first - second) === 1 ? rowName : columnName)(first)

/** Those that it names otherwise, but states alike. */
const NAMES: Partial<Record<Constraint['type'], string>> = {
  'anti-king': 'AntiKing',
  'anti-knight': 'AntiKnight',
  between: 'Between',
  'black-dot': 'BlackDot',
  'diagonal-down': 'Diagonal~-1',
  'diagonal-up': 'Diagonal~1',
  'disjoint-groups': 'DisjointSets',
  entropic: 'Entropic',
  'extra-region': 'AllDifferent',
  greater: 'GreaterThan',
  modular: 'Modular~3',
  'non-consecutive': 'AntiConsecutive',
  palindrome: 'Palindrome',
  'parity-line': 'Modular~2',
  'plain-cage': 'AllDifferent',
  'region-sum': 'RegionSumLine',
  renban: 'Renban',
  thermo: 'Thermo',
  v: 'V',
  whisper: 'Whisper~5',
  'white-dot': 'WhiteDot',
  x: 'X',
  zipper: 'Zipper',
}

function wordsOf(clue: Constraint): unknown[] {
  switch (clue.type) {
    case 'arrow':
      return [(clue.pill ?? 1) > 1 ? `PillArrow~${clue.pill}` : 'Arrow', ...named(clue.cells)]
    case 'little-killer': {
      // Each side of the board has diagonals of one direction.
      const [down, across] = stepOf(square(SIZE), clue.cells)
      const [first] = clue.cells
      const edge = down === across ? first % SIZE : Math.floor(first / SIZE)
      const isOwnEnd = edge === (down > 0 ? 0 : SIZE - 1) && (clue.cells.length < SIZE || down > 0)
      return ['LittleKiller', clue.value, named(clue.cells).at(isOwnEnd ? 0 : -1)]
    }
    case 'sandwich':
      return ['Sandwich', clue.value, lineName(clue.cells)]
    case 'skyscraper':
    case 'x-sum': {
      const ends = clue.cells[0] < clue.cells[1] ? [clue.value, ''] : ['', clue.value]
      return [clue.type === 'x-sum' ? 'XSum' : 'Skyscraper', lineName(clue.cells), ...ends]
    }
    case 'quad':
      return ['Quad', named([Math.min(...clue.cells)]), ...clue.digits]
    default:
      if (!NAMES[clue.type] || 'value' in clue) throw new Error(`No ISS text for ${clue.type}`)
      return [NAMES[clue.type], ...('cells' in clue ? named(clue.cells) : [])]
  }
}

export const issText = ({ givens, cages = [], constraints = [] }: Sudoku): string =>
  [
    ...givens.flatMap((digit, cell) => (digit ? [['', `${named([cell])}_${digit}`]] : [])),
    ...cages.map(({ cells, target }) => ['Cage', target ?? 0, ...named(cells)]),
    ...constraints.map(wordsOf),
  ]
    .map((words) => `.${words.join('~')}`)
    .join('')
