import { queensRules } from '@shared/kinds/queens/rules'
import { EMPTY, pieceName, QUEEN, type Queens } from '@shared/kinds/queens/schema'
import { unmarked, withCell, type KindPlay, type Marks } from '../../play/kind-play'
import { isErasing } from '../../tools/typing'

const CROSS = 1 << EMPTY

type Mark = 'nothing' | 'cross' | 'queen'

const NEXT: Record<Mark, Mark> = { nothing: 'cross', cross: 'queen', queen: 'nothing' }
const KEYS: Record<string, Mark | undefined> = { q: 'queen', x: 'cross' }

function markAt({ values, notes }: Marks, cell: number): Mark {
  if (values[cell] === QUEEN) return 'queen'
  return notes[cell] === CROSS ? 'cross' : 'nothing'
}

const isFixed = ({ givens, blocked }: Queens, cell: number) =>
  givens?.includes(cell) || blocked?.includes(cell)

const put = (puzzle: Queens, marks: Marks, cell: number, mark: Mark): Marks =>
  isFixed(puzzle, cell)
    ? marks
    : withCell(marks, cell, mark === 'queen' ? QUEEN : EMPTY, mark === 'cross' ? CROSS : 0)

export const queensPlay: KindPlay<Queens> = {
  help: 'Tap once to cross a cell out and twice to fill it. Drag to cross out many.',
  typesDigits: false,
  start: (puzzle) => unmarked(queensRules.values(puzzle, puzzle.givens ?? [])),

  press(puzzle, pressed, press) {
    const old = markAt(pressed, press.cell)
    const tapped = press.secondary && old !== 'queen' ? 'queen' : NEXT[old]
    const dragged = old === 'cross' ? 'nothing' : 'cross'
    let isDrag = false
    return (marks, cell) => {
      isDrag ||= cell !== press.cell
      if (!isDrag) return put(puzzle, marks, cell, tapped)
      const kept = put(puzzle, marks, press.cell, old === 'queen' ? old : dragged)
      return markAt(pressed, cell) === 'queen' ? kept : put(puzzle, kept, cell, dragged)
    }
  },

  type(puzzle, marks, key, cell) {
    const mark = isErasing(key) ? 'nothing' : KEYS[key.toLowerCase()]
    return mark ? put(puzzle, marks, cell, mark === markAt(marks, cell) ? 'nothing' : mark) : null
  },

  entries: (puzzle, marks) =>
    marks.values.flatMap((value, cell): [number, number][] =>
      markAt(marks, cell) === 'nothing' || isFixed(puzzle, cell) ? [] : [[cell, value]],
    ),

  describeCell: (puzzle, marks, cell) =>
    ({ nothing: '', cross: 'crossed out', queen: pieceName(puzzle) })[markAt(marks, cell)],
}
