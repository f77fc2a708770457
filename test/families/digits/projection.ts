import { bitsOf, countBits, hasOneBit, lowestBit } from '@shared/base/bits'
import { square } from '@shared/base/grid'
import { cheapest, range, sum } from '@shared/base/lists'
import { brokenCells } from '@shared/constraints/places'
import { constraintRules } from '@shared/constraints'
import { meetsTarget } from '@shared/constraints/cage/cage'

const MOST_NODES = 200_000
/** A cage with more ways than this to try waits until more of it is known. */
const MOST_WAYS = 20_000

/** Whether sums of cells, some of them known, have a solution in real numbers. */
function areConsistent(sums, masks) {
  const reduced = []
  for (const { cells, total } of sums) {
    const row = new Float64Array(masks.length + 1)
    row[masks.length] = total
    for (const cell of cells) {
      if (hasOneBit(masks[cell])) row[masks.length] -= lowestBit(masks[cell])
      else row[cell] = 1
    }
    for (const [pivot, other] of reduced) {
      const factor = row[pivot] / other[pivot]
      if (factor !== 0) for (let i = 0; i < row.length; i++) row[i] -= factor * other[i]
    }
    const pivot = row.findIndex((value) => Math.abs(value) > 1e-6)
    if (pivot === masks.length) return false
    if (pivot >= 0) reduced.push([pivot, row])
  }
  return true
}

/** A board's rules as they bear on some of its cells, when any other cell may hold any digit. */
export class Projection {
  nodes = 0

  constructor(board, cells) {
    const { size, units, cages, constraints } = board
    const inside = (group) => group.filter((cell) => cells.includes(cell))
    const isWhole = (group) => inside(group).length === group.length
    const primitives = constraints.flatMap((each) => constraintRules(each).primitives(each, board))
    const isDistinct = ({ type }) => type === 'allDifferent'
    const groups = [...units, ...cages.filter((c) => c.distinct), ...primitives.filter(isDistinct)]
    this.board = board
    this.cells = cells
    this.all = (2 << size) - 2
    this.groups = groups.map((group) => inside(group.cells)).filter((part) => part.length > 0)
    this.houses = this.groups.filter((part) => part.length === size)
    this.cages = cages.filter((cage) => inside(cage.cells).length > 0)
    this.peers = range(size * size).map((cell) =>
      this.groups.flatMap((part) => (part.includes(cell) ? part.filter((c) => c !== cell) : [])),
    )
    this.constrained = constraints.flatMap((each) => {
      const rules = constraintRules(each)
      return rules.primitives(each, board).every(isDistinct) ? [] : rules.cells(each, square(size))
    })
    const added = cages.filter((cage) => '+='.includes(cage.op) && isWhole(cage.cells))
    this.sums = added.map(({ cells, target }) => ({ cells, total: target }))
    if (added.length > 0)
      this.sums.push(...this.houses.map((cells) => ({ cells, total: sum(range(size, 1)) })))
    // The sums settle the cells that only a house or only a cage covers, so those are tried first.
    const covers = (lists, cell) => lists.some((list) => list.includes(cell))
    const whole = cages.map((cage) => cage.cells).filter(isWhole)
    this.loose =
      whole.length > 0 && this.houses.length > 0
        ? cells.filter((cell) => covers(whole, cell) !== covers(this.houses, cell))
        : []
  }

  /** Whether the cells can be filled from `candidates` in a way that `counts`. */
  hasFilling(candidates, counts) {
    this.nodes = 0
    const masks = candidates.map((mask, cell) => (this.cells.includes(cell) ? mask : this.all))
    return this.search(masks, counts)
  }

  /** Whether the digits can be rearranged, givens aside, so that no rule could tell. */
  hasTwin(filling) {
    const { givens } = this.board
    const masks = filling.map((mask, cell) =>
      givens[cell] || this.constrained.includes(cell) ? mask : this.all,
    )
    for (const part of this.groups) {
      const held = part.reduce((all, cell) => all | filling[cell], 0)
      for (const cell of part) masks[cell] &= held
    }
    return this.search(masks, (twin) => this.cells.some((cell) => twin[cell] !== filling[cell]))
  }

  search(masks, counts) {
    if (++this.nodes > MOST_NODES) throw new Error('The step cites too much to be checked')
    if (!this.narrow(masks)) return false
    const fewest = (cells) =>
      cheapest(
        cells.filter((cell) => !hasOneBit(masks[cell])),
        (cell) => countBits(masks[cell]),
      )
    const cell = fewest(this.loose) ?? fewest(this.cells)
    if (cell === undefined) return counts(masks)
    return bitsOf(masks[cell]).some((digit) => this.search(masks.with(cell, 1 << digit), counts))
  }

  /** Strikes out what plainly cannot be. False if a rule is broken. */
  narrow(masks) {
    for (let before = ''; before !== (before = String(masks));) {
      for (const cell of this.cells) {
        if (masks[cell] === 0) return false
        if (hasOneBit(masks[cell])) for (const peer of this.peers[cell]) masks[peer] &= ~masks[cell]
      }
      for (const house of this.houses) {
        for (const digit of bitsOf(this.all)) {
          const places = house.filter((cell) => masks[cell] & (1 << digit))
          if (places.length === 0) return false
          if (places.length === 1) masks[places[0]] = 1 << digit
        }
      }
      if (!this.cages.every((cage) => this.narrowCage(cage, masks))) return false
    }
    const { board } = this
    const digits = masks.map((mask) => (hasOneBit(mask) ? lowestBit(mask) : 0))
    const isKept = (each) => brokenCells(each, board, digits).length === 0
    return board.constraints.every(isKept) && areConsistent(this.sums, masks)
  }

  narrowCage({ cells, op, target }, masks) {
    if (cells.reduce((ways, cell) => ways * countBits(masks[cell]), 1) > MOST_WAYS) return true
    const support = cells.map(() => 0)
    const extend = (way) => {
      const cell = cells[way.length]
      if (cell === undefined) {
        if (meetsTarget(op, target, way)) way.forEach((digit, i) => (support[i] |= 1 << digit))
        return
      }
      for (const digit of bitsOf(masks[cell])) {
        const repeats = way.some((d, i) => d === digit && this.peers[cell].includes(cells[i]))
        if (!repeats) extend([...way, digit])
      }
    }
    extend([])
    cells.forEach((cell, i) => this.cells.includes(cell) && (masks[cell] = support[i]))
    return support[0] !== 0
  }
}
