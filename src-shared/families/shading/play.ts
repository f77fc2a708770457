import type { Regions } from '@shared/board/regions'
import { withCell, withoutNotes, type KindPlay, type Marks } from '@shared/input/play'
import { isErasing } from '@shared/input/typing'
import { SHADED, shadedValues, UNSHADED } from './board'

const CROSS = 1 << UNSHADED

type Mark = 'nothing' | 'cross' | 'shade'

interface Manner<P> {
  help: string
  /** What a tap or a drag makes. A second tap, or the other button, makes the other mark. */
  firstMark: 'cross' | 'shade'
  /** The key that shades a cell. */
  key: string
  nameOf(puzzle: P): string
  /** The cells that the setter has shaded or ruled out. */
  preset?(puzzle: P): { givens?: number[]; blocked?: number[] }
}

export const SHADING = {
  help: 'Tap once to fill a cell and twice to cross it out. Drag to fill many.',
  firstMark: 'shade',
  key: 's',
} as const

/** Where few cells hold a piece, most of the work is crossing out. */
export const PLACING = {
  help: 'Tap once to cross a cell out and twice to fill it. Drag to cross out many.',
  firstMark: 'cross',
  key: 'q',
} as const

function markAt({ values, notes }: Marks, cell: number): Mark {
  if (values[cell] === SHADED) return 'shade'
  return notes[cell] === CROSS ? 'cross' : 'nothing'
}

export function shadingPlay<P extends { regions: Regions }>(manner: Manner<P>): KindPlay<P> {
  const { help, firstMark: first, nameOf, preset } = manner
  const second = first === 'cross' ? 'shade' : 'cross'
  const after = (mark: Mark): Mark =>
    mark === 'nothing' ? first : mark === first ? second : 'nothing'
  const keys: Record<string, Mark | undefined> = { [manner.key]: 'shade', x: 'cross' }

  function isFixed(puzzle: P, cell: number) {
    const { givens, blocked } = preset?.(puzzle) ?? {}
    return givens?.includes(cell) || blocked?.includes(cell)
  }

  const put = (puzzle: P, marks: Marks, cell: number, mark: Mark): Marks =>
    isFixed(puzzle, cell)
      ? marks
      : withCell(marks, cell, mark === 'shade' ? SHADED : UNSHADED, mark === 'cross' ? CROSS : 0)

  return {
    help,
    keys: [
      ['Space', 'Tap the cell'],
      [manner.key.toUpperCase(), 'Fill it'],
      ['X', 'Cross it out'],
    ],
    filler: SHADED,
    isFixed,
    start: (puzzle) => withoutNotes(shadedValues(puzzle, preset?.(puzzle).givens ?? [])),

    press(puzzle, pressed, press) {
      const old = markAt(pressed, press.cell)
      const tapped = press.secondary && old !== second ? second : after(old)
      const dragged = old === first ? 'nothing' : first
      let isDrag = false
      return (marks, cell) => {
        isDrag ||= cell !== press.cell
        if (!isDrag) return put(puzzle, marks, cell, tapped)
        const kept = put(puzzle, marks, press.cell, old === second ? old : dragged)
        return markAt(pressed, cell) === second ? kept : put(puzzle, kept, cell, dragged)
      }
    },

    type(puzzle, marks, key, cell) {
      const mark = isErasing(key) ? 'nothing' : keys[key.toLowerCase()]
      return mark ? put(puzzle, marks, cell, mark === markAt(marks, cell) ? 'nothing' : mark) : null
    },

    entries: (puzzle, marks) =>
      marks.values.flatMap((value, cell): [number, number][] =>
        markAt(marks, cell) === 'nothing' || isFixed(puzzle, cell) ? [] : [[cell, value]],
      ),

    describeCell: (puzzle, marks, cell) =>
      ({ nothing: '', cross: 'crossed out', shade: nameOf(puzzle) })[markAt(marks, cell)],
  }
}
