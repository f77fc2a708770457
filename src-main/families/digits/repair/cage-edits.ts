import { neighbourTable, piecesOf, square } from '@shared/base/grid'
import { ascending, distinct, sameList } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import type { Solution, Cells } from '@shared/board/values'
import { cageAt, cageName, type Cage } from '@shared/constraints/cage/cage'
import type { Change } from '@main/interfaces/repairer'
import { byClueCell } from '../generate/cage-design'

const LARGEST_JOINED = 4
/** A new clue is preferred to a new shape, and that to a cage of one cell, which gives a digit away. */
const RESHAPING_WEIGHT = 0.125

export interface Caged<C extends Cage> {
  size: number
  givens?: number[]
  cages?: C[]
}

/** How a kind writes clues. */
export interface Clueing<P, C extends Cage> {
  /** The clues that the answer meets, those most like the `old` cage's first. */
  clues(puzzle: P, cells: number[], answer: Solution, old?: C): C[]
  label(cage: C): string
}

/** Cages to take away, and the groups of cells to cage in their place. */
export interface Regrouping<C> {
  old: C[]
  groups: number[][]
}

export function withCages<C extends Cage, P extends Caged<C>>(puzzle: P, old: C[], fresh: C[]): P {
  const staying = (puzzle.cages ?? []).filter((cage) => !old.includes(cage))
  return { ...puzzle, cages: [...staying, ...fresh].sort(byClueCell) }
}

/** Some of the cells, and each piece of the rest. */
export function splitOff(size: number, cells: Cells, some: number[]): number[][] {
  const rest = cells.filter((cell) => !some.includes(cell))
  return [some, ...piecesOf(square(size), rest)]
}

/** A new clue for the cell's cage, a split beside the cell, or a join across one of its sides. */
export function regroupingsAt<C extends Cage>(
  { size, cages = [] }: Caged<C>,
  cell: number,
): Regrouping<C>[] {
  const cage = cageAt(cages, cell)
  if (!cage) return []
  const { cells } = cage
  const beside = neighbourTable(square(size))[cell]
  const pairs = beside
    .filter((next) => cells.length > 3 && cells.includes(next))
    .map((next) => [cell, next])
  const splits = [...pairs, ...(cells.length > 1 ? [[cell]] : [])]
  const others = distinct(beside.flatMap((next) => cageAt(cages, next) ?? [])).filter(
    (other) => other !== cage && other.cells.length + cells.length <= LARGEST_JOINED,
  )
  return [
    { old: [cage], groups: [cells] },
    ...splits.map((some) => ({ old: [cage], groups: splitOff(size, cells, some) })),
    ...others.map((other) => ({ old: [cage, other], groups: [[...cells, ...other.cells]] })),
  ]
}

/** Every way of clueing the new cages that the answer meets. Those after the second get one way. */
export function recaged<C extends Cage, P extends Caged<C>>(
  { clues, label }: Clueing<P, C>,
  puzzle: P,
  { old, groups }: Regrouping<C>,
  answer: Solution,
): C[][] {
  const choices = groups.map((cells, i) =>
    clues(puzzle, ascending(cells), answer, old[0]).slice(0, i < 2 ? Infinity : 1),
  )
  const isNew = (fresh: C[]) =>
    fresh.length !== 1 || old.length !== 1 || label(fresh[0]) !== label(old[0])
  return choices
    .reduce<C[][]>(
      (ways, cages) => ways.flatMap((way) => cages.map((cage) => [...way, cage])),
      [[]],
    )
    .filter(isNew)
}

/** The cages that differ, gathered into sets that cover the same cells before and after. */
function patches<C extends Cage>(before: C[], after: C[], label: (cage: C) => string) {
  const only = (some: C[], others: C[]) =>
    some.filter((cage) => {
      if (others.includes(cage)) return false
      const other = cageAt(others, cage.cells[0])
      return (
        !other ||
        label(other) !== label(cage) ||
        !sameList(ascending(other.cells), ascending(cage.cells))
      )
    })
  const [gone, come] = [only(before, after), only(after, before)]
  const left = new Set([...gone, ...come])
  const found: { old: C[]; fresh: C[] }[] = []
  for (const first of left) {
    const patch = new Set([first])
    for (const cage of patch) {
      left.delete(cage)
      for (const other of left)
        if (other.cells.some((cell) => cage.cells.includes(cell))) patch.add(other)
    }
    found.push({
      old: gone.filter((cage) => patch.has(cage)),
      fresh: come.filter((cage) => patch.has(cage)),
    })
  }
  return found
}

export function cageChanges<C extends Cage, P extends Caged<C>>(
  { label }: Clueing<P, C>,
  before: P,
  after: P,
): Change<P>[] {
  const name = (cage: C) =>
    cageName(before.size, cage).replace('cage', `${label(cage)} cage`.trim())
  function wording(old: C[], fresh: C[]): [verb: string, text: string] {
    const [from, to] = [listed(old.map(name)), listed(fresh.map(label))]
    if (old.length === 0) return ['add', `add ${listed(fresh.map(name))}`]
    if (old.length > 1 && fresh.length > 1) return ['redraw', `redraw ${from} as ${to}`]
    if (old.length > 1) return ['redraw', `join ${from} as ${to}`]
    if (fresh.length > 1) return ['split', `split ${from} into ${to}`]
    return old[0].target === null
      ? ['clue', `give ${from} the clue ${to}`]
      : ['change', `change ${from} to ${to}`]
  }
  const singles = (cages: C[]) => cages.filter(({ cells }) => cells.length === 1).length
  return patches(before.cages ?? [], after.cages ?? [], label).map(({ old, fresh }) => {
    const [verb, text] = wording(old, fresh)
    const isFill = verb === 'add' || verb === 'clue'
    const giveaways = Math.max(0, singles(fresh) - singles(old))
    const cells = ascending(fresh.flatMap((cage) => cage.cells))
    return {
      text,
      verb,
      noun: 'cage',
      cells,
      weight: isFill
        ? 0
        : Math.max(1, old.length + fresh.length - 2) +
          RESHAPING_WEIGHT * (+(verb !== 'change') + giveaways),
      undo: (edited) => (isFill ? null : withCages(edited, fresh, old)),
    }
  })
}
