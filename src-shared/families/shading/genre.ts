import * as v from 'valibot'
import { moveCells, moveValues } from '@shared/base/cell-map'
import type { Grid } from '@shared/base/grid'
import { cheapest, distinct, filled, range } from '@shared/base/lists'
import {
  cellsFault,
  commonFields,
  consistent,
  lengthFault,
  MISSING,
  regionNumbers,
  wholeNumber,
  type Details,
} from '@shared/board/fields'
import { NO_ROLE } from '@shared/board/key-role'
import { ifSameSize, unmarked, withMarksMoved } from '@shared/board/marks'
import { paintName, regionProblems, splitRegions } from '@shared/board/regions'
import { SYMMETRY_OPTION } from '@shared/board/symmetry'
import type { Filling } from '@shared/board/values'
import { drawBorders, drawGridLines } from '@shared/draw/lines'
import { drawCross } from '@shared/draw/marks'
import { colourDifference } from '@shared/draw/region-colours'
import { paintRegions, splitRegionNotes } from '@shared/draw/regions'
import { fillCells, SOFT_INK, type Scene } from '@shared/draw/scene'
import type { KindRules } from '../kind'
import { REGIONS_ROLE, SHADED, shadedText, shadedValues, UNSHADED } from './board'
import { shadingPlay } from './play'

const SIZES = { min: 4, max: 30 }

/** An oblong board with any number of regions, and nothing else drawn. */
export interface RegionBoard<Kind extends string = string> extends Grid, Details {
  kind: Kind
  regions: (number | null)[]
  [unknownKey: string]: unknown
}

function schemaFor<Kind extends string>(kind: Kind) {
  const side = wholeNumber(SIZES.min, SIZES.max)
  return v.pipe(
    v.looseObject(
      { kind: v.literal(kind), ...commonFields, width: side, height: side, regions: regionNumbers },
      MISSING,
    ),
    consistent(({ width, height, regions, locked, pinned }) => [
      lengthFault('regions', regions, width * height),
      cellsFault('locked', locked, width * height),
      cellsFault('pinned', pinned, width * height),
    ]),
  )
}

/** Light enough for the walls to show through a domino. */
const SHADINGS = ['#5c6be0', '#8c8c8c', '#e0572f', '#1f9d6b', '#d048b0', '#f2c230']
const CLEAR_SHADING = 0.14

/** The first shading that no region's colour could be taken for. */
function shadingOn({ monochrome, grounds = [] }: Scene): string {
  if (monochrome) return '#8c8c8c'
  const colours = distinct(grounds).flatMap((ground) => ground ?? [])
  const clarity = (shading: string) =>
    Math.min(CLEAR_SHADING, ...colours.map((colour) => colourDifference(shading, colour)))
  return cheapest(SHADINGS, (shading) => -clarity(shading)) ?? SHADINGS[0]
}

function draw(unshaded: Scene, puzzle: RegionBoard, filling?: Filling): void {
  const { regions } = puzzle
  paintRegions(unshaded, regions, { ...puzzle, pale: unshaded.isAnswerKey })
  const isShaded = (cell: number) => filling?.values[cell] === SHADED
  fillCells(unshaded, unshaded.visible.filter(isShaded), shadingOn(unshaded))
  const grounds = unshaded.grounds?.map((ground, cell) => (isShaded(cell) ? undefined : ground))
  const scene = { ...unshaded, grounds }
  drawGridLines(scene)
  drawBorders(scene, regions)
  for (const cell of scene.visible)
    if (filling?.notes?.[cell] === 1 << UNSHADED && filling.values[cell] !== SHADED)
      drawCross(scene, cell, 0.09, SOFT_INK)
}

const OPTIONS = { symmetry: SYMMETRY_OPTION }

export type GenreRules<P> = KindRules<P, typeof OPTIONS>

type Genre<P> = Omit<GenreRules<P>, 'instructions' | 'examples' | 'clashes' | 'isComplete'>

/** All of a manifest but the rules, for a kind in which cells are shaded region by region. */
export function shadingGenre<Kind extends string>(
  kind: Kind,
  label: string,
): Genre<RegionBoard<Kind>> {
  return {
    label,
    schema: schemaFor(kind),
    keys: { width: { fingerprint: ({ width }) => width }, height: NO_ROLE, regions: REGIONS_ROLE },
    formatVersion: () => 2,
    generator: { sizes: range(7, SIZES.min), options: OPTIONS },
    play: shadingPlay({
      help: 'Tap once to shade a cell and twice to cross it out. Drag to shade many.',
      firstMark: 'shade',
      key: 's',
      nameOf: () => 'shaded',
    }),
    sizes: { ...SIZES, usual: 6, square: false },
    blank: ({ width, height }) => ({ kind, width, height, regions: filled(width * height, null) }),
    ofRegions: ({ width, height }, regions) => ({ kind, width, height, regions }),
    cleared: (puzzle) => ({ ...unmarked(puzzle), regions: puzzle.regions.map(() => null) }),
    grid: ({ width, height }) => ({ width, height }),
    variant: () => label,
    problems: ({ regions }) => regionProblems(regions),
    warnings: (puzzle) => splitRegions(puzzle, puzzle),
    values: shadedValues,
    remap: (puzzle, map) => ({
      ...withMarksMoved(puzzle, map, ifSameSize(map, moveCells)),
      ...map.to,
      regions: moveValues(map, puzzle.regions, null),
    }),
    paint: ({ width, height, regions, colours }) => ({ grid: { width, height }, regions, colours }),
    draw,
    print: {
      smallestCell: 8,
      notes: (puzzle, monochrome) => splitRegionNotes(puzzle, puzzle.regions, monochrome),
    },
    text: (puzzle, solution = []) => shadedText(puzzle, puzzle.regions, solution),
    describeCell: paintName,
  }
}
