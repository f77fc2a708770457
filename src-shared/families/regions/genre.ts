import * as v from 'valibot'
import { moveValues, type CellMap } from '@shared/base/cell-map'
import type { Grid } from '@shared/base/grid'
import { range } from '@shared/base/lists'
import {
  cellsFault,
  commonFields,
  lengthFault,
  regionNumbers,
  wholeNumber,
  type Details,
} from '@shared/board/fields'
import { NO_ROLE, type KeyRole } from '@shared/board/key-role'
import { ifSameSize, withMarksMoved } from '@shared/board/marks'
import { renumbered, splitRegions, type Regions } from '@shared/board/regions'
import type { Solution } from '@shared/board/values'
import { splitRegionNotes } from '@shared/draw/regions'

/** What the kinds share that are painted on an oblong board, with any number of regions. */

export const GENRE_SIZES = { min: 4, max: 30 }

const LARGEST_GENERATED = 20

export const GENERATED_SIZES = range(LARGEST_GENERATED - GENRE_SIZES.min + 1, GENRE_SIZES.min)

export interface RegionBoard<Kind extends string = string> extends Grid, Details {
  kind: Kind
  regions: (number | null)[]
  [unknownKey: string]: unknown
}

export function regionFields<Kind extends string>(kind: Kind) {
  const side = wholeNumber(GENRE_SIZES.min, GENRE_SIZES.max)
  return {
    kind: v.literal(kind),
    ...commonFields,
    width: side,
    height: side,
    regions: regionNumbers,
  }
}

export const regionFaults = ({ width, height, regions, locked }: RegionBoard) => [
  lengthFault('regions', regions, width * height),
  cellsFault('locked', locked, width * height),
]

export const REGIONS_ROLE: KeyRole<{ regions: Regions }> = {
  fingerprint: ({ regions }) => renumbered(regions),
  features: ({ regions }) => [regions.includes(null) && 'unpainted cells'],
}

export const REGION_KEYS = {
  width: { fingerprint: ({ width }: Grid) => width },
  height: NO_ROLE,
  regions: REGIONS_ROLE,
}

export const withRegionsMoved = <P extends RegionBoard>(
  puzzle: P,
  map: CellMap,
  movePin: (map: CellMap, pinned: Solution) => Solution,
): P => ({
  ...withMarksMoved(puzzle, map, ifSameSize(map, movePin)),
  ...map.to,
  regions: moveValues(map, puzzle.regions, null),
})

export const regionNotes = (puzzle: RegionBoard, monochrome: boolean): string[] =>
  splitRegionNotes(puzzle, puzzle.regions, monochrome)

export const regionGenre = (label: string, usual: number) => ({
  label,
  formatVersion: () => 2,
  sizes: { ...GENRE_SIZES, usual, square: false },
  grid: ({ width, height }: Grid) => ({ width, height }),
  variant: () => label,
  warnings: (puzzle: RegionBoard) => splitRegions(puzzle, puzzle),
})
