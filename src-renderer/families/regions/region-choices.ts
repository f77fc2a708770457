import { ascending, distinct, range } from '@shared/base/lists'
import { regionCells, type Regions } from '@shared/board/regions'
import type { ToolState } from '@shared/input/tool'

/** The regions on the board, and enough fresh ones to make up `wanted`. With no number, one fresh. */
export function regionChoices(
  regions: Regions,
  held: number,
  wanted = regionCells(regions).size + 1,
): number[] {
  const used = distinct([...regionCells(regions).keys(), ...(held < wanted ? [held] : [])])
  const fresh = range(wanted).filter((region) => !used.includes(region))
  return ascending([...used, ...fresh.slice(0, Math.max(0, wanted - used.length))])
}

export const REGION_KEYS: [keys: string, effect: string][] = [
  ['1 … 0', 'Choose one of the first ten regions'],
  ['[ ]', 'Previous or next region'],
  ['Delete', 'Clear the cell'],
]

/** Figures pick from the first ten regions, and brackets step. Returns whether the key was one. */
export function chooseRegionByKey(
  regions: Regions,
  key: string,
  toolState: ToolState,
  wanted?: number,
): boolean {
  const choices = regionChoices(regions, toolState.region, wanted)
  const step = { ']': 1, '[': -1 }[key]
  const region = step
    ? choices.at((choices.indexOf(toolState.region) + step) % choices.length)
    : choices['1234567890'.indexOf(key)]
  toolState.region = region ?? toolState.region
  return region !== undefined
}
