import * as v from 'valibot'
import type { PackDetails } from './pack'

/** A pack or a file whose puzzles must not come again. */
export interface EarlierPack {
  name: string
  /** For each puzzle, its key as it stands, unturned. */
  keys: string[]
  /** Why it could not be read, if it could not. */
  fault?: string
}

const paths = v.array(v.string())

/** A file has them from its own folder, and an open pack has them whole. */
export const earlierOf = ({ earlier }: PackDetails): string[] =>
  v.is(paths, earlier) ? earlier : []

/** Gives where a puzzle appeared, from its keys turned every way. */
export function finderOf(
  packs: readonly EarlierPack[],
): (keys?: readonly string[]) => string | undefined {
  const places = packs.map(({ keys }) => new Map(keys.map((key, i) => [key, i + 1])))
  return (keys = []) => {
    for (const [i, { name }] of packs.entries()) {
      const key = keys.find((each) => places[i].has(each))
      if (key) return `puzzle ${places[i].get(key)} of ${name}`
    }
  }
}

export const faultsIn = (packs: readonly EarlierPack[]): string[] =>
  packs.flatMap(({ name, fault }) =>
    fault ? `The earlier pack ${name} could not be read: ${fault}` : [],
  )
