import { bitsOf, countBits, hasBit, hasOneBit, lowestBit } from '@shared/base/bits'
import { listed } from '@shared/base/words'
import { Matcher } from '@main/solving/matching'
import { eachUnit, type Deduced, type Scan } from './finding'
import { COLUMN, familyOf, indexOf, REGION, ROW, unitAt, UNPAINTED } from './layout'
import type { Position } from './position'
import { pieces, type Subject } from './words'

type Pairing = readonly [inner: number, outer: number]

const WITH_REGIONS: Pairing[] = [
  [REGION, ROW],
  [REGION, COLUMN],
  [ROW, REGION],
  [COLUMN, REGION],
]
const ALL_PAIRINGS: Pairing[] = [...WITH_REGIONS, [ROW, COLUMN], [COLUMN, ROW]]

/** Units that lie within as many units of another family take all of their queens. */
function claim(
  position: Position,
  [inner, outer]: Pairing,
  inners: number,
  outers: number,
): Deduced | null {
  if (hasBit(outers, UNPAINTED)) return null
  let met = 0
  for (let left = outers; left; left &= left - 1) {
    met |= position.span(unitAt(outer, lowestBit(left)), inner)
  }
  if ((met & ~inners) === 0) return null
  const { layout } = position
  const units = bitsOf(inners).map((index) => unitAt(inner, index))
  const hosts = bitsOf(outers).map((index) => unitAt(outer, index))
  const empty: number[] = []
  for (const host of hosts) {
    for (const cell of position.openCells(host)) {
      if (!hasBit(inners, layout.indexIn(inner, cell))) empty.push(cell)
    }
  }
  if (empty.length === 0) return null
  const text = ({ names, isWorthNaming }: Subject) => {
    const due = pieces(layout, units.length * layout.stars)
    const [owners, place] = [layout.name(...units), layout.name(...hosts)]
    const claim =
      units.length === 1
        ? `${owners} has room for its ${layout.stars > 1 ? due : layout.piece} only in ${place}, so the rest of ${place}`
        : `${owners} have room for their ${due} only in ${place}, which hold just ${due}, so the rest of those ${['rows', 'columns', 'regions'][outer]}`
    return `${claim} must be empty${isWorthNaming ? `: ${listed(names)}` : ''}`
  }
  return { empty, units, hosts, text }
}

/** Whether it lies within one row, one column or one region other than itself. */
const isConfined = (position: Position, unit: number) =>
  familyOf(unit) === REGION
    ? hasOneBit(position.span(unit, ROW)) || hasOneBit(position.span(unit, COLUMN))
    : hasOneBit(position.span(unit, REGION))

export const confinement = eachUnit(isConfined, (position, unit) => {
  for (const pairing of WITH_REGIONS) {
    if (pairing[0] !== familyOf(unit)) continue
    const span = position.span(unit, pairing[1])
    const finding = hasOneBit(span) && claim(position, pairing, 1 << indexOf(unit), span)
    if (finding) return finding
  }
  return null
})

export const confinedPair: Scan = (position, budget, visit) => {
  const { size } = position.layout
  budget.spend(2)
  for (const pairing of WITH_REGIONS) {
    const [inner, outer] = pairing
    for (let first = 0; first < size; first++) {
      const span = position.span(unitAt(inner, first), outer)
      if (countBits(span) !== 2) continue
      for (let second = first + 1; second < size; second++) {
        if (position.span(unitAt(inner, second), outer) !== span) continue
        const finding = claim(position, pairing, (1 << first) | (1 << second), span)
        if (finding && visit(finding)) return
      }
    }
  }
}

const matcher = new Matcher()
const spans = new Int32Array(UNPAINTED)

const isRun = (mask: number): boolean => ((mask + (mask & -mask)) & mask) === 0

/** Groups of any size, the plainest first. */
export const confinedGroup: Scan = (position, budget, visit) => {
  const findings: (Deduced & { effort: number })[] = []
  for (const pairing of ALL_PAIRINGS) {
    const [inner, outer] = pairing
    let unfinished = 0
    for (let index = 0; index < position.layout.size; index++) {
      const unit = unitAt(inner, index)
      const span = (spans[index] = position.span(unit, outer))
      const isSettled = position.need(unit) === 0 && position.layout.stars === 1
      if (span && !isSettled && !hasBit(span, UNPAINTED)) unfinished |= 1 << index
    }
    budget.spend(countBits(unfinished) ** 2 / 8)
    if (matcher.findCrowd(spans, unfinished)) continue
    const groups: number[] = []
    for (let left = unfinished; left; left &= left - 1) {
      const inners = matcher.fullGroupWith(spans, lowestBit(left))
      if (inners === 0 || groups.includes(inners)) continue
      groups.push(inners)
      let outers = 0
      for (let members = inners; members; members &= members - 1)
        outers |= spans[lowestBit(members)]
      const finding = claim(position, pairing, inners, outers)
      if (!finding) continue
      const scatter = isRun(outer === REGION ? inners : outers) ? 0 : 0.35
      findings.push({ ...finding, effort: Math.min(0.07 * countBits(inners), 0.6) + scatter })
    }
  }
  findings.sort((a, b) => a.effort - b.effort).some(visit)
}
