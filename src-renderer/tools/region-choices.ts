import { ascending, distinct, range } from '@shared/lists'
import { regionCells, type Regions } from '@shared/regions'
import type { Kit } from './tool'

/** The regions on the board, and enough fresh ones to make up `size`. */
export function regionChoices(regions: Regions, size: number, held: number): number[] {
  const used = distinct([...regionCells(regions).keys(), ...(held < size ? [held] : [])])
  const fresh = range(size).filter((region) => !used.includes(region))
  return ascending([...used, ...fresh.slice(0, Math.max(0, size - used.length))])
}

/** Figures pick from the first ten regions, and brackets step. Returns whether the key was one. */
export function chooseRegionByKey(regions: Regions, key: string, kit: Kit): boolean {
  const choices = regionChoices(regions, Math.sqrt(regions.length), kit.region)
  const step = { ']': 1, '[': -1 }[key]
  const region = step
    ? choices.at((choices.indexOf(kit.region) + step) % choices.length)
    : choices['1234567890'.indexOf(key)]
  kit.region = region ?? kit.region
  return region !== undefined
}
