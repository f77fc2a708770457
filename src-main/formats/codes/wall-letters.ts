import { square } from '@shared/base/grid'
import type { Regions } from '@shared/board/regions'
import { symbolsOf, Unreadable } from './code'
import { edgesAcross, edgesDown, groupsOf, wallsOf } from './walls'

/**
 * In Simon Tatham's IDs a letter is a number of open edges and then a wall. The dialects follow what
 * Keen and Solo read, which for long runs is not what they write.
 */
export interface Dialect {
  /** The letter whose open edges have no wall after them. */
  unwalled: 'y' | 'z'
  /** Whether a number after a letter repeats it. */
  hasCounts: boolean
}

const LETTERS = '_abcdefghijklmnopqrstuvwxyz'

/** The second part goes column by column. */
const edgesOf = (size: number) => [
  ...edgesAcross(square(size)),
  ...edgesDown(square(size)).sort(([a], [b]) => (a % size) - (b % size)),
]

export function readWalls(text: string, size: number, dialect: Dialect, part: string): Regions {
  const edges = edgesOf(size)
  const misfit = (how: string) => new Unreadable(`the ${part} are too ${how} for ${size}×${size}`)
  const symbol = dialect.hasCounts ? /([_a-z])(\d*)/gy : /([_a-z])/gy
  const walls: boolean[] = []
  for (const [, letter, count] of symbolsOf(text, symbol, part)) {
    for (let copies = Number(count) || 1; copies > 0; copies--) {
      walls.push(...Array<boolean>(LETTERS.indexOf(letter)).fill(false))
      if (letter !== dialect.unwalled) walls.push(true)
      if (walls.length > edges.length + 1) throw misfit('long')
    }
  }
  // One more wall closes the list.
  if (!walls[edges.length]) throw misfit('short')
  return groupsOf(square(size), edges, walls)
}

export function wallsText(size: number, groups: Regions, { unwalled, hasCounts }: Dialect): string {
  const longest = LETTERS.indexOf(unwalled)
  let [text, open] = ['', 0]
  for (const isWall of [...wallsOf(edgesOf(size), groups), true]) {
    if (isWall) text += unwalled.repeat(Math.floor(open / longest)) + LETTERS[open % longest]
    open = isWall ? 0 : open + 1
  }
  return hasCounts ? text.replace(/(.)\1{2,}/g, (run) => run[0] + run.length) : text
}
