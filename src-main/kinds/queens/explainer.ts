import { hasBit, maskOf } from '@shared/base/bits'
import { cellName, square } from '@shared/base/grid'
import { distinct, range } from '@shared/base/lists'
import { listed, plural, spelled } from '@shared/base/words'
import { hueOf, regionCells } from '@shared/board/regions'
import { columnsOf, linesOf, regionUnits, rowsOf, type Unit } from '@shared/board/units'
import { queensRules } from '@shared/kinds/queens'
import { pieceName, starsOf, type Queens } from '@shared/kinds/queens/schema'
import { learningProber } from '@main/engines/solutions'
import { keptRegions, largestFirst, regionParts } from '@main/families/regions/parts'
import { cellsOfType, partsOfType, type Explainer, type Part } from '@main/interfaces/explainer'
import { Matcher } from '@main/solving/matching'
import { queensEncoding } from './search/encoding'

const MOST_NAMED = 4

const meets = (a: { cells: readonly number[] }, b: { cells: readonly number[] }) =>
  a.cells.some((cell) => b.cells.includes(cell))

/** Regions that have too few rows or columns between them, or too many to themselves. */
function crowds({ size, regions }: Queens, parts: Part[]): Part[][] {
  if (parts.length > size) return [parts.slice(-size - 1)]
  const matcher = new Matcher()
  const chosen = (mask: number) => parts.filter((_, i) => hasBit(mask, i))
  const reach = (from: Unit | Part, to: (Unit | Part)[]) =>
    maskOf(range(to.length).filter((i) => meets(from, to[i])))
  return [rowsOf(size), columnsOf(size)].flatMap((lines) => {
    const linesMet = Int32Array.from(parts, (part) => reach(part, lines))
    const confined = matcher.findCrowd(linesMet, maskOf(range(parts.length)))
    const painted = range(size).filter((i) =>
      lines[i].cells.every((cell) => regions[cell] !== null),
    )
    const regionsMet = Int32Array.from(lines, (line) => reach(line, parts))
    const filling = matcher.findCrowd(regionsMet, maskOf(painted)) && matcher.crowdedSlots
    return [confined, filling].filter(Boolean).map(chosen)
  })
}

const linesName = (lines: Unit[]) =>
  `${lines[0].type}${lines.length > 1 ? 's' : ''} ${listed(lines.map(({ name }) => name.split(' ')[1]))}`

/** For a core of regions alone. */
function regionsReason(core: Queens): string | undefined {
  const { size, regions } = core
  const labels = [...regionCells(regions).keys()]
  const { length } = labels
  const names = labels.map((label) => hueOf(core, label).name)
  const colours = length > MOST_NAMED ? `these ${length} regions` : listed(names)
  const share = starsOf(core) > 1 ? `${spelled(starsOf(core))} stars` : 'one queen'
  const isPainted = (cell: number) => regions[cell] !== null
  if (length > size) return `there are more regions than the board’s ${size} rows can serve`
  if (length < size && range(size * size).every(isPainted))
    return `the board has ${plural(length, 'region')} and needs ${size}`
  for (const lines of [rowsOf(size), columnsOf(size)]) {
    const met = lines.filter(({ cells }) => cells.some(isPainted))
    if (met.length < length)
      return `${colours} ${length === 2 ? 'both' : 'all'} lie entirely in ${linesName(met)}`
    const full = lines.filter(({ cells }) => cells.every(isPainted))
    if (full.length <= length) continue
    return length === 1
      ? `${colours} fills ${linesName(full)}, but holds only ${share}`
      : `${colours} fill ${linesName(full)}, but hold only ${share} each`
  }
  if (length === 1) return `no way of placing ${share} in ${colours} leaves room for the rest`
  return `${colours} cannot ${length === 2 ? 'both' : 'each'} have ${share} and leave room for the rest`
}

/** For a core with givens or blocked cells. */
function marksReason(core: Queens): string | undefined {
  const { givens = [], blocked = [] } = core
  const [broken] = queensRules.clashes(core, queensRules.values(core, givens))
  if (broken) return broken.text
  const closed = [...regionUnits(core), ...linesOf(core.size)].find(({ cells }) =>
    cells.every((cell) => blocked.includes(cell)),
  )
  return closed && `every cell of ${closed.name} is blocked`
}

export const queensExplainer: Explainer<Queens> = {
  prober: (puzzle) => learningProber(queensEncoding(puzzle)),

  parts(puzzle) {
    const { size, givens = [], blocked = [] } = puzzle
    const marks = (type: Part['type'], name: string, cells: number[]) =>
      distinct(cells).map((cell) => ({
        type,
        text: `the ${name} in ${cellName(square(size), cell)}`,
        cells: [cell],
      }))
    return [
      ...largestFirst(regionParts(puzzle)),
      ...marks('blocked cell', 'blocked cell', blocked),
      ...marks('given', `given ${pieceName(puzzle)}`, givens),
    ]
  },

  cutTo(puzzle, parts) {
    return {
      ...puzzle,
      regions: keptRegions(puzzle.regions, parts),
      ...(puzzle.givens && { givens: [...cellsOfType(parts, 'given')] }),
      ...(puzzle.blocked && { blocked: [...cellsOfType(parts, 'blocked cell')] }),
    }
  },

  suspects(puzzle, parts) {
    const regions = partsOfType(parts, 'region')
    return [
      [],
      ...regions.slice(-puzzle.size).map((region) => [region]),
      ...crowds(puzzle, regions),
      partsOfType(parts, 'given'),
    ]
  },

  reason(core, parts) {
    const { size } = core
    if (parts.length === 0)
      return `a ${size}×${size} board is too small to keep its ${pieceName(core)}s apart`
    return parts.every(({ type }) => type === 'region') ? regionsReason(core) : marksReason(core)
  },
}
