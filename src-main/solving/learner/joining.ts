import { IN, Links, OPEN, OUT } from '../links'
import type { Connection } from '../model'
import { Clause, codeOf, FALSE, TRUE, type Trail } from './trail'

/** Holds a connection during clause learning. Each thing that it forces comes with its reason. */
export class Joining {
  private readonly codes: Int32Array
  private readonly links: Links
  /** For each node, the last search for a boundary that met it. */
  private readonly met: Int32Array
  private searches = 0
  private isSettled = false

  constructor({ literals, neighbours }: Connection) {
    this.codes = Int32Array.from(literals, codeOf)
    this.links = new Links(neighbours)
    this.met = new Int32Array(literals.length)
  }

  /** Assigns what follows, or returns a clause whose literals are all false. */
  propagate(trail: Trail): number[] | null {
    const { codes, links } = this
    const { states, walk, cuts } = links
    for (let node = 0; node < codes.length; node++) {
      const truth = trail.truth[codes[node]]
      const state = truth === TRUE ? IN : truth === FALSE ? OUT : OPEN
      if (state !== states[node]) this.isSettled = false
      states[node] = state
    }
    trail.steps += codes.length >> 2
    if (this.isSettled || !links.explore()) return null
    trail.steps += 2 * codes.length
    const root = codes[walk[0]] ^ 1
    const length = trail.length
    for (let node = 0; node < codes.length; node++) {
      if (!links.isCutOff(node) || trail.truth[codes[node]] === FALSE) continue
      const conflict = this.closeOff(trail, node, root)
      if (conflict) return conflict
    }
    for (let i = 0; i < cuts.length; i += 3) {
      if (trail.truth[codes[cuts[i]]] === TRUE) continue
      const [from, to] = [cuts[i + 1], cuts[i + 2]]
      const beyond = walk.subarray(from, to)
      const stranded = beyond.find((node) => states[node] === IN) ?? 0
      const isSmaller = 2 * beyond.length <= links.reached
      const side = isSmaller ? beyond : this.flood(walk[0], cuts[i])
      const reason = [codes[cuts[i]], root, codes[stranded] ^ 1, ...this.boundaryOf(side)]
      trail.assign(reason[0], new Clause(reason))
    }
    this.isSettled = trail.length === length
    return null
  }

  /** Rules out the nodes that are walled off from the root with this one. */
  private closeOff(trail: Trail, start: number, root: number): number[] | null {
    const { codes, links } = this
    const pocket = this.flood(start)
    const isSmaller = pocket.length <= links.reached
    const boundary = this.boundaryOf(isSmaller ? pocket : links.walk.subarray(0, links.reached))
    const stranded = pocket.find((node) => links.states[node] === IN)
    if (stranded !== undefined) return [codes[stranded] ^ 1, root, ...boundary]
    const reason = new Clause([root, ...boundary])
    for (const node of pocket) trail.assign(codes[node] ^ 1, reason)
    return null
  }

  private flood(start: number, except = -1): number[] {
    const { met, links } = this
    const search = (met[start] = ++this.searches)
    const reached = [start]
    for (let i = 0; i < reached.length; i++)
      for (const next of links.neighbours[reached[i]]) {
        if (met[next] === search || next === except || links.states[next] === OUT) continue
        met[next] = search
        reached.push(next)
      }
    return reached
  }

  /** The false literals of the nodes round these. */
  private boundaryOf(nodes: Iterable<number>): number[] {
    const { met, links, codes } = this
    const search = ++this.searches
    const boundary: number[] = []
    for (const node of nodes)
      for (const next of links.neighbours[node]) {
        if (links.states[next] !== OUT || met[next] === search) continue
        met[next] = search
        boundary.push(codes[next])
      }
    return boundary
  }
}
