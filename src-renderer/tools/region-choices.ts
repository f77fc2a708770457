import { ascending, distinct, range } from '@shared/lists'
import { regionCells, type Regions } from '@shared/regions'

/** The regions on the board, and enough fresh ones to make up `size`. */
export function regionChoices(regions: Regions, size: number, held: number): number[] {
  const used = distinct([...regionCells(regions).keys(), ...(held < size ? [held] : [])])
  const fresh = range(size).filter((region) => !used.includes(region))
  return ascending([...used, ...fresh.slice(0, Math.max(0, size - used.length))])
}

/** The region that a bracket steps to, if the key is one. */
export function steppedRegion(choices: number[], held: number, key: string): number | undefined {
  const step = { ']': 1, '[': -1 }[key]
  return step && choices.at((choices.indexOf(held) + step) % choices.length)
}
