import { bitsOf, countBits } from '@shared/base/bits'
import { memoize } from '@shared/base/lists'
import type { Budget } from '@main/solving/budget'
import { perPosition, type Finder } from './finder'
import { chainStep, houseLinks, type Mark, type StrongLink } from './links'
import type { DigitState } from './state'

type Link = StrongLink<Node>

interface Node extends Mark {
  /** The links that start by denying this mark. */
  links: Link[]
  /** The links that this mark sets off, by ruling out their start. */
  forces: Link[]
  /** The last search that came here, and the way that it came. */
  search: object | null
  cause: Node | null
  via: Link | null
}

function linkedNodes(state: DigitState, budget: Budget): Node[] {
  const { size, candidates, digits, peers } = state
  const nodesAt = Array.from(candidates, (mask, cell) =>
    bitsOf(digits[cell] ? 0 : mask).map((digit): Node => {
      return { cell, digit, links: [], forces: [], search: null, cause: null, via: null }
    }),
  )
  const nodeOf = (cell: number, digit: number) =>
    nodesAt[cell][countBits(candidates[cell] & ((1 << digit) - 1))]
  const join = (link: Link) => {
    if (!link.off.links.some(({ on }) => on === link.on)) link.off.links.push(link)
  }
  for (const nodes of nodesAt) {
    if (nodes.length === 2)
      nodes.forEach((off, i) => join({ off, on: nodes[1 - i], house: undefined }))
  }
  for (const links of houseLinks(state, budget)) {
    for (const { off, on, house } of links)
      join({ off: nodeOf(off.cell, off.digit), on: nodeOf(on.cell, on.digit), house })
  }
  const nodes = nodesAt.flat()
  budget.spend(size * size + (nodes.length >> 1))
  for (const node of nodes) {
    const { cell, digit } = node
    for (const link of node.links) {
      for (const rival of nodesAt[cell])
        if (rival !== node && rival !== link.on) rival.forces.push(link)
      for (const peer of peers[cell])
        if (candidates[peer] & (1 << digit)) nodeOf(peer, digit)?.forces.push(link)
    }
  }
  return nodes
}

/** Which chains go by one name. Both ends of such a chain are the digit that it rules out. */
export type ChainStyle = (link: StrongLink, digit: number) => boolean

export const ONE_DIGIT: ChainStyle = ({ off, on }, digit) =>
  off.digit === digit && on.digit === digit
export const TWO_DIGIT_CELLS: ChainStyle = ({ house }) => !house
export const ANY_LINKS: ChainStyle = () => true

const clash = (state: DigitState, a: Node, b: Node) =>
  a.cell === b.cell ? a !== b : a.digit === b.digit && state.sees(a.cell, b.cell)

/** The shortest run of links that `start` sets off, and that ends by clashing with it. */
function refutation(
  state: DigitState,
  start: Node,
  mostLinks: number,
  budget: Budget,
  style?: ChainStyle,
) {
  const reached = [start]
  start.search = reached
  start.via = null
  for (let links = 0, next = 0; links < mostLinks && next < reached.length; links++) {
    budget.spend((reached.length - next) >> 3)
    for (const end = reached.length; next < end; next++) {
      for (const link of reached[next].forces) {
        const { off, on } = link
        if (on.search === reached) continue
        if (style && (!style(link, start.digit) || (next === 0 && off.cell === start.cell)))
          continue
        on.search = reached
        on.cause = reached[next]
        on.via = link
        reached.push(on)
        if (!clash(state, start, on) || (style && on.cell === start.cell)) continue
        const path: Link[] = []
        for (let at: Node | null = on; at?.via; at = at.cause) path.unshift(at.via)
        return path
      }
    }
  }
  return null
}

/** The shortest chain on the board is taken, so that the order of the cells cannot affect the grade. */
const chainsOf = perPosition((state, budget) => {
  const nodes = linkedNodes(state, budget)
  const shortest = (mostLinks: number, style?: ChainStyle) => {
    let best: Link[] | null = null
    for (const start of nodes) {
      const limit: number = best ? best.length - 1 : mostLinks
      best = refutation(state, start, limit, budget, style) ?? best
    }
    return best
  }
  return { shortest, ofAnyStyle: memoize((mostLinks: number) => shortest(mostLinks)) }
})

type EffortOf = (links: number) => number

function stepOf(state: DigitState, links: Link[] | null, effortOf?: EffortOf) {
  const step = links && chainStep(state, links)
  return step && { ...step, effort: effortOf?.(links.length) }
}

/** A candidate that rules itself out along a chain of at most `mostLinks` strong links. */
export const chain =
  (mostLinks: number, effortOf?: EffortOf): Finder =>
  (state, budget) =>
    stepOf(state, chainsOf(state, budget).ofAnyStyle(mostLinks), effortOf)

/** A chain of one style, unless one of any style is shorter by more than `spareLinks`. */
export const styledChain =
  (style: ChainStyle, mostLinks: number, spareLinks: number, effortOf: EffortOf): Finder =>
  (state, budget) => {
    const { shortest, ofAnyStyle } = chainsOf(state, budget)
    const rival = ofAnyStyle(mostLinks)
    const limit = rival ? Math.min(rival.length + spareLinks, mostLinks) : 0
    return stepOf(state, shortest(limit, style), effortOf)
  }
