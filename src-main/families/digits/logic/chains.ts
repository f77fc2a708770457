import { bitsOf, countBits, highestBit, lowestBit } from '@shared/base/bits'
import { distinct } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import type { Budget } from '@main/solving/budget'
import { placesIn, spot, type Finder } from './finder'
import type { DigitState } from './state'

interface Mark {
  cell: number
  digit: number
  /** Marks that are true if this one is false: the other digit of its cell, or place in a house. */
  partners: Mark[]
  /** Marks that are true if this one is, because it rules out a partner of theirs. */
  forces: Mark[]
  /** The start of the last search that came here, and the mark that it came from. */
  origin: Mark | null
  cause: Mark | null
}

function linkedMarks(state: DigitState, budget: Budget): Mark[] {
  const { size, candidates, digits, houses, peers } = state
  const marksAt = Array.from(candidates, (mask, cell) =>
    bitsOf(digits[cell] ? 0 : mask).map((digit): Mark => {
      return { cell, digit, partners: [], forces: [], origin: null, cause: null }
    }),
  )
  const markOf = (cell: number, digit: number) =>
    marksAt[cell][countBits(candidates[cell] & ((1 << digit) - 1))]
  const pair = (a: Mark, b: Mark) => {
    if (a.partners.includes(b)) return
    a.partners.push(b)
    b.partners.push(a)
  }
  for (const marks of marksAt) if (marks.length === 2) pair(marks[0], marks[1])
  for (const { cells } of houses) {
    placesIn(state, cells).forEach((places, digit) => {
      if (countBits(places) !== 2) return
      pair(markOf(cells[lowestBit(places)], digit), markOf(cells[highestBit(places)], digit))
    })
  }
  const marks = marksAt.flat()
  budget.spend(size * size + (marks.length >> 1))
  for (const mark of marks) {
    const { cell, digit } = mark
    for (const partner of mark.partners) {
      for (const rival of marksAt[cell])
        if (rival !== mark && rival !== partner) rival.forces.push(partner)
      for (const peer of peers[cell])
        if (candidates[peer] & (1 << digit)) markOf(peer, digit)?.forces.push(partner)
    }
  }
  return marks
}

const clash = (state: DigitState, a: Mark, b: Mark) =>
  a.cell === b.cell ? a !== b : a.digit === b.digit && state.sees(a.cell, b.cell)

/** The shortest run of forced marks that ends by clashing with its start. */
function refutation(state: DigitState, start: Mark, mostLinks: number, budget: Budget) {
  const reached = [start]
  start.origin = start
  start.cause = null
  for (let links = 0, next = 0; links < mostLinks && next < reached.length; links++) {
    budget.spend((reached.length - next) >> 3)
    for (const end = reached.length; next < end; next++) {
      for (const mark of reached[next].forces) {
        if (mark.origin === start) continue
        mark.origin = start
        mark.cause = reached[next]
        reached.push(mark)
        if (!clash(state, start, mark)) continue
        const path: Mark[] = []
        for (let at: Mark | null = mark; at; at = at.cause) path.unshift(at)
        return path
      }
    }
  }
  return null
}

/**
 * A candidate that rules itself out along a chain of at most `mostLinks` either-or links. The
 * shortest on the board is taken, so that the order of the cells cannot affect the grade.
 */
export const chain =
  (mostLinks: number, effortOf?: (links: number) => number): Finder =>
  (state, budget) => {
    let best: Mark[] | null = null
    for (const start of linkedMarks(state, budget)) {
      const limit: number = best ? best.length - 2 : mostLinks
      best = refutation(state, start, limit, budget) ?? best
    }
    if (!best) return null
    const [{ cell, digit }, ...forced] = best
    const text = () => {
      const results = forced.map((mark) => `${mark.digit} at ${spot(state, mark.cell)}`)
      const here = spot(state, cell)
      return `Putting ${digit} at ${here} would force ${listed(results, 'and then')}, which clashes with it, so ${here} is not ${digit}.`
    }
    return {
      cells: distinct(best.map((mark) => mark.cell)),
      removed: [[cell, 1 << digit]],
      effort: effortOf?.(forced.length),
      text,
    }
  }
