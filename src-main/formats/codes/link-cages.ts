import { ascending, distinct } from '@shared/base/lists'
import { LONGEST_FIGURE_TEXT, type Decoration } from '@shared/board/decorations'
import type { Constraint } from '@shared/constraints'
import { keepsTo } from '@shared/drawings/reading'
import type { Sudoku } from '@shared/kinds/sudoku/schema'

interface LinkedCage {
  cells: number[]
  label: unknown
  /** Whether the link says that it is a killer's, as against only drawn like one. */
  isKiller: boolean
  isShaded?: boolean
}

/** A total of 0 is none. */
const labelOf = ({ label }: LinkedCage) =>
  String(label ?? '')
    .trim()
    .replace(/^0+$/, '')

/**
 * Killer cages are rules, unless they overlap or the answer breaks one. Then they all stay drawings,
 * as does any other cage. Those with no sum are judged apart from the rest.
 */
export function withCages(
  board: Sudoku,
  linked: LinkedCage[],
  answer?: number[],
): { board: Sudoku; cages: Decoration[] } {
  const all = linked
    .map((cage) => ({ ...cage, cells: ascending(distinct(cage.cells)), text: labelOf(cage) }))
    .sort((a, b) => a.cells[0] - b.cells[0])
  const summed = all.filter(({ isKiller, text }) => isKiller && /^\d{1,9}$/.test(text))
  const sumless = all.filter(({ isKiller, text }) => isKiller && !text)
  const taken = new Set<object>()
  function take(cages: object[], keys: Partial<Sudoku>) {
    const read = { ...board, ...keys }
    if (cages.length === 0 || (answer && !keepsTo(board, read, answer))) return
    board = read
    for (const cage of cages) taken.add(cage)
  }
  const caged = summed.flatMap(({ cells }) => cells)
  if (distinct(caged).length === caged.length)
    take(summed, { cages: summed.map(({ cells, text }) => ({ cells, target: Number(text) })) })
  const areas = sumless.map(({ cells, isShaded }): Constraint => ({
    type: isShaded ? 'extra-region' : 'plain-cage',
    cells,
  }))
  take(sumless, { constraints: [...(board.constraints ?? []), ...areas] })
  const drawn = all.filter((cage) => !taken.has(cage))
  return {
    board,
    cages: drawn.map(({ cells, text }) => ({
      type: 'cage',
      cells,
      ...(text && { text: text.slice(0, LONGEST_FIGURE_TEXT) }),
    })),
  }
}
