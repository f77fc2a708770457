import * as v from 'valibot'
import { moveCells } from '@shared/base/cell-map'
import { cheapest, distinct, filled } from '@shared/base/lists'
import { cellsFault, consistent, MISSING } from '@shared/board/fields'
import { unmarked } from '@shared/board/marks'
import { paintName, regionProblems } from '@shared/board/regions'
import type { Filling } from '@shared/board/values'
import { drawBorders, drawGridLines } from '@shared/draw/lines'
import { drawCross } from '@shared/draw/marks'
import { colourDifference } from '@shared/draw/region-colours'
import { paintRegions } from '@shared/draw/regions'
import { fillCells, SOFT_INK, type Scene } from '@shared/draw/scene'
import type { GeneratorOptions, KindRules } from '../kind'
import {
  GENERATED_SIZES,
  REGION_KEYS,
  regionFaults,
  regionFields,
  regionGenre,
  regionNotes,
  withRegionsMoved,
  type RegionBoard,
} from '../regions/genre'
import { SHADED, shadedText, shadedValues, UNSHADED } from './board'
import { shadingPlay } from './play'

const schemaFor = <Kind extends string>(kind: Kind) =>
  v.pipe(
    v.looseObject(regionFields(kind), MISSING),
    consistent((board) => [
      ...regionFaults(board),
      cellsFault('pinned', board.pinned, board.regions.length),
    ]),
  )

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
  paintRegions(unshaded, regions, { ...puzzle, pale: true })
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

type Genre<P, Options> = Omit<
  KindRules<P, Options>,
  'instructions' | 'examples' | 'clashes' | 'unmet'
>

/** All of a manifest but the rules, for a kind in which cells are shaded region by region. */
export const shadingGenre = <Kind extends string, Options extends GeneratorOptions>(
  kind: Kind,
  label: string,
  options: Options,
): Genre<RegionBoard<Kind>, Options> => ({
  ...regionGenre(label, 8),
  schema: schemaFor(kind),
  keys: REGION_KEYS,
  generator: { sizes: GENERATED_SIZES, options },
  play: shadingPlay({
    help: 'Tap once to shade a cell and twice to cross it out. Drag to shade many.',
    firstMark: 'shade',
    key: 's',
    nameOf: () => 'shaded',
  }),
  blank: ({ width, height }) => ({ kind, width, height, regions: filled(width * height, null) }),
  ofRegions: ({ width, height }, regions) => ({ kind, width, height, regions }),
  cleared: (puzzle) => ({ ...unmarked(puzzle), regions: puzzle.regions.map(() => null) }),
  problems: ({ regions }) => regionProblems(regions),
  values: shadedValues,
  remap: (puzzle, map) => withRegionsMoved(puzzle, map, moveCells),
  paint: ({ width, height, regions, colours }) => ({
    grid: { width, height },
    regions,
    colours,
    pale: true,
  }),
  draw,
  print: { smallestCell: 8, notes: regionNotes },
  text: (puzzle, solution = []) => shadedText(puzzle, puzzle.regions, solution),
  describeCell: paintName,
})
