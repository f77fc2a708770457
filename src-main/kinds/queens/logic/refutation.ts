import { distinct } from '@shared/base/lists'
import type { Cells } from '@shared/board/values'
import { EMPTY, QUEEN } from '@shared/kinds/queens/schema'
import type { Candidate } from '@shared/puzzles/logic'
import { spelledOut, type Deduced, type Finding } from './finding'
import type { Position } from './position'
import { freeCells, owed, subjectOf } from './words'

/** Goes on from a supposed queen, and shows each finding to `note` before it is applied. */
export type Replay = (trial: Position, note: (finding: Finding) => void) => void

/** A finding in a what-if, with the cells that earlier links must have emptied or filled for it. */
interface Link extends Deduced {
  emptied: Cells
  filled: Cells
}

function linkOf(start: Position, trial: Position, finding: Deduced): Link {
  const { layout } = start
  const { units, hosts = [], heedsCrossings } = finding
  const cells = units.flatMap((unit) => layout.cellsOf(unit))
  const hosted = new Set(hosts.flatMap((host) => layout.cellsOf(host)))
  const isEmptied = (cell: number) => start.isPossible(cell) && !trial.isPossible(cell)
  return {
    ...finding,
    emptied: cells.filter((cell) => isEmptied(cell) && !hosted.has(cell)),
    filled: [
      ...(finding.hosts ? [] : cells.filter((cell) => trial.hasQueen(cell))),
      ...(heedsCrossings ? trial.queensCrossing(cells) : []),
    ],
  }
}

/** Whether each link rests only on those before it, and they end in a contradiction. */
function refutes(start: Position, links: readonly Link[]): boolean {
  const trial = start.copy()
  for (const link of links) {
    if (trial.isBroken) break
    if (link.emptied.some((cell) => trial.isPossible(cell))) return false
    if (!link.filled.every((cell) => trial.hasQueen(cell))) return false
    trial.apply(link)
  }
  return trial.isBroken
}

/** Leaves out the links, and then the emptied cells, that the contradiction can do without. */
function pruned(start: Position, links: readonly Link[]): readonly Link[] {
  const keepIfRefuting = (fewer: Link[]) => (links = refutes(start, fewer) ? fewer : links)
  for (let i = links.length - 1; i >= 0; i--) keepIfRefuting(links.toSpliced(i, 1))
  for (let i = links.length - 1; i >= 0; i--) {
    for (const cell of links[i].empty ?? []) {
      const empty = links[i].empty?.filter((other) => other !== cell)
      keepIfRefuting(links.with(i, { ...links[i], empty }))
    }
  }
  return links.filter(({ queens, empty }) => queens ?? empty?.length)
}

function shortfall(position: Position, unit: number): string {
  const { layout } = position
  const open = position.openCells(unit)
  const lack = `leaves ${layout.name(unit)} ${open.length > 0 ? 'no way to fit' : 'no cell for'} ${owed(position, unit)}`
  return open.length > 0 ? `${lack} in ${freeCells(layout, open)}` : lack
}

/** The step that empties `cell`, with every link from its queen to the contradiction. */
export function refutation(position: Position, cell: number, replay: Replay): Deduced {
  const { layout } = position
  const start = position.copy()
  start.place(cell)
  const all: Link[] = []
  const explored = start.copy()
  replay(explored, (finding) => all.push(linkOf(start, explored, spelledOut(finding))))

  const trial: Candidate[] = [[cell, QUEEN]]
  const sentences = [`suppose a ${layout.piece} in ${layout.cellName(cell)} (1)`]
  const units: number[] = []
  let reached = start
  let failed = start.starved()
  for (const link of pruned(start, all)) {
    const next = reached.copy()
    next.apply(link)
    failed = next.starved()
    // A link that fails in its own unit is the contradiction, and no step towards it.
    if (next.isBroken && (failed === undefined || link.units.includes(failed))) {
      failed = link.units[0]
      break
    }
    const cells = link.queens ?? link.empty ?? []
    sentences.push(`Then ${link.text(subjectOf(layout, cells, trial.length + 1), reached)}`)
    trial.push(...cells.map((each): Candidate => [each, link.queens ? QUEEN : EMPTY]))
    units.push(...link.units)
    reached = next
  }
  if (failed === undefined) throw new Error('A what-if did not end in a contradiction')
  const ending = `That ${shortfall(reached, failed)}, so ${layout.cellName(cell)} must be empty`
  const failure = layout.cellsOf(failed)
  const isLost = (each: number) =>
    position.isPossible(each) && !reached.isPossible(each) && !trial.some(([at]) => at === each)
  const lost = distinct([...units, failed].flatMap((unit) => layout.cellsOf(unit))).filter(isLost)
  return {
    empty: [cell],
    units: [...units, failed],
    cells: trial.map(([each]) => each),
    text: () => [...sentences, ending].join('.\n'),
    figure: () => ({ trial, failure, struck: lost.map((each) => [each, 1 << QUEEN]) }),
    effort: trial.length / (trial.length + 10),
  }
}
