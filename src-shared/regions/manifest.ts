import type { Grid } from '@shared/base/grid'
import { distinct, filled, memoizeWeakly, range } from '@shared/base/lists'
import { coloursOf, NO_COLOURS } from '@shared/board/design'
import { unmarked } from '@shared/board/marks'
import { splitRegions, unpaintedProblem } from '@shared/board/regions'
import { SYMMETRY_OPTION } from '@shared/board/symmetry'
import { constraintProblems } from '@shared/constraints/lists'
import { MARGIN_CELLS } from '@shared/constraints/marks'
import { splitRegionNotes } from '@shared/draw/regions'
import { notePlace, SMALLEST_DIGIT_CELL } from '@shared/families/digits/draw'
import { digitPlay } from '@shared/families/digits/play'
import type { GeneratorOption, KindRules } from '@shared/families/kind'
import { PLACING, SHADING, shadingPlay } from '@shared/families/shading/play'
import { GENRE_NAMES, GENRES, UNNAMED, type GenreName } from '@shared/genres'
import type { Genre, RuleSet } from '@shared/genres/genre'
import { clashes, crossedClashes, givenClashes, givensInForce, unmet } from './clashes'
import { draw } from './draw'
import { exampleOf } from './examples'
import { CUSTOM_KEYS, keysFor } from './keys'
import { peersOn } from './peers'
import {
  hasNumbers,
  hasPieces,
  REGION_SIZES,
  ruleSetOf,
  unpaintedOn,
  valuesOf,
  type CustomPuzzle,
  type NamedPuzzle,
  type RegionPuzzle,
} from './puzzle'
import { remap } from './remap'
import { boardOf } from './ruled-board'
import { customSchema, namedSchema } from './schema'
import { describeCell, instructions, text } from './text'
import { genreWith, longestSideOf, reads, regionLimitOf, rulesKey, typedRules } from './typed-rules'

/** The manifest of any genre, all of which follows from its rules. */

const LARGEST_GENERATED = 20
/** Version 2 holds nothing but regions, and given digits, on a board up to this size. */
const LONGEST_IN_VERSION_2 = 30

export type RegionOptions = { symmetry: typeof SYMMETRY_OPTION; maxRegion: GeneratorOption<number> }

type Manifest<P = RegionPuzzle> = KindRules<P, RegionOptions>

const SHADED_CELLS = {
  nameOf: (puzzle: RegionPuzzle) => boardOf(puzzle).words.isShaded,
  preset: memoizeWeakly((puzzle: RegionPuzzle) => ({
    givens: [...boardOf(puzzle).shaded()],
    blocked: [...(puzzle.blocked ?? []), ...(puzzle.holes ?? [])],
  })),
}

const PLAYS = {
  shading: shadingPlay({ ...SHADING, ...SHADED_CELLS }),
  pieces: shadingPlay({ ...PLACING, ...SHADED_CELLS }),
  numbers: digitPlay<RegionPuzzle>({
    givens: givensInForce,
    largest: (puzzle) => boardOf(puzzle).largest(),
    peers: (puzzle, cell, digit) => peersOn(boardOf(puzzle))(cell, digit || 1),
  }),
}

const digitPlace = (puzzle: RegionPuzzle, digit: number) =>
  notePlace(boardOf(puzzle).largest(), !!puzzle.clues, digit)

function optionsFor(genre: Genre) {
  const { most } = genre.customs.sizes
  const maxRegion = { label: 'Largest region', choices: distinct([most, ...range(5, 5)]) }
  return { symmetry: SYMMETRY_OPTION, ...(regionLimitOf(genre) < Infinity && { maxRegion }) }
}

function isPlain(puzzle: RegionPuzzle): boolean {
  const { width, height, holes, givens, blocked, constraints } = puzzle
  const hasMore = [holes, ...(hasNumbers(puzzle) ? [constraints] : [givens, blocked])].some(
    (list) => list?.length,
  )
  const isReadable = !hasNumbers(puzzle) || givens !== undefined
  return !hasMore && isReadable && Math.max(width, height) <= LONGEST_IN_VERSION_2
}

const notesOn = (puzzle: RegionPuzzle, monochrome: boolean) =>
  splitRegionNotes(puzzle, puzzle.regions, monochrome)

/** Shading shows best on white, unless the colours say something. */
const isUntinted = (puzzle: RegionPuzzle) =>
  !hasNumbers(puzzle) &&
  !hasPieces(puzzle) &&
  coloursOf(puzzle) === NO_COLOURS &&
  notesOn(puzzle, false).length === 0

function cleared(puzzle: RegionPuzzle): RegionPuzzle {
  const { clues, rowClues, columnClues, givens, blocked, constraints, ...rest } = unmarked(puzzle)
  const regions = puzzle.regions.map(() => null)
  const digits = hasNumbers(puzzle) && { givens: regions.map(() => 0) }
  return { ...rest, regions, ...digits } as RegionPuzzle
}

function manifestOf(
  head: Pick<NamedPuzzle, 'kind'> | ({ kind: 'custom' } & RuleSet),
  genre: Genre,
) {
  const longest = longestSideOf(genre)
  const isNumbers = genre.fill === 'numbers'
  const ofRegions = ({ width, height }: Grid, regions: (number | null)[]): RegionPuzzle => ({
    ...head,
    width,
    height,
    regions,
    ...(isNumbers && { givens: regions.map(() => 0) }),
  })
  return {
    label: genre.label,
    summary: genre.summary,
    formatVersion: (puzzle) => (genre.since === 2 && isPlain(puzzle) ? 2 : 3),
    generator: {
      sizes: range(Math.min(longest, LARGEST_GENERATED) - REGION_SIZES.min + 1, REGION_SIZES.min),
      options: optionsFor(genre) as RegionOptions,
    },
    play: PLAYS[genre.fill],
    sizes: { ...REGION_SIZES, max: longest, usual: genre.customs.side ?? 8, square: false },
    blank: (grid) => ofRegions(grid, filled(grid.width * grid.height, null)),
    ofRegions,
    cleared,
    grid: ({ width, height }) => ({ width, height }),
    holes: ({ holes = [] }) => holes,
    variant: () => genre.label,
    instructions,
    examples: [exampleOf(head, genre)],
    problems: (puzzle) => [
      ...unpaintedProblem(unpaintedOn(puzzle).filter(() => reads(ruleSetOf(puzzle), 'regions'))),
      ...(hasNumbers(puzzle) ? constraintProblems(puzzle, puzzle.constraints) : []),
      ...givenClashes(puzzle),
    ],
    warnings: (puzzle) => splitRegions(puzzle, puzzle),
    clashes,
    crossedClashes,
    unmet,
    values: valuesOf,
    remap,
    isUpright: (puzzle) => typedRules(ruleSetOf(puzzle)).some(({ type }) => type.isUpright),
    // A Latin square has as many digits as its side.
    pictureSide: longest < REGION_SIZES.max ? 12 : 15,
    shadesAnswer: (puzzle) => !hasNumbers(puzzle),
    paint: (puzzle) => ({
      grid: { width: puzzle.width, height: puzzle.height },
      regions: puzzle.regions,
      colours: puzzle.colours,
      pale: !hasPieces(puzzle),
    }),
    border: (puzzle) => (reads(ruleSetOf(puzzle), 'line clues') ? MARGIN_CELLS : 0),
    draw,
    notePlace: isNumbers ? digitPlace : undefined,
    print: {
      smallestCell: isNumbers || genre.mark || reads(genre, 'clues') ? SMALLEST_DIGIT_CELL : 8,
      notes: notesOn,
      isUntinted,
    },
    text,
    describeCell,
  } satisfies Partial<Manifest>
}

export const GENRE_MANIFESTS = Object.fromEntries(
  GENRE_NAMES.map((kind): [GenreName, Manifest] => [
    kind,
    {
      ...manifestOf({ kind }, GENRES[kind]),
      schema: namedSchema(kind),
      keys: keysFor(GENRES[kind].fill) as Manifest['keys'],
    },
  ]),
) as { [Name in GenreName]: Manifest<NamedPuzzle<Name>> }

function customManifest({ fill, rules, mark, ...genre }: Genre): Manifest {
  const common = manifestOf({ kind: 'custom', fill, rules, mark }, { fill, rules, mark, ...genre })
  return {
    ...common,
    schema: customSchema,
    keys: CUSTOM_KEYS as Manifest['keys'],
    ofRegions: undefined,
    variant: ({ name }) => String(name ?? '').trim() || common.label,
    genre: (puzzle) => `${puzzle.mark} ${rulesKey(ruleSetOf(puzzle))}`,
    exampleFor(puzzle) {
      const set = ruleSetOf(puzzle)
      const named = genreWith(set)
      if (named && GENRES[named].mark === set.mark) return GENRE_MANIFESTS[named].examples[0]
      const isOwn = mark === set.mark && rulesKey(set) === rulesKey({ fill, rules })
      return isOwn ? common.examples[0] : undefined
    },
  }
}

/* A custom puzzle is played by its fill and its mark, so each way has a manifest. */
const CUSTOM = customManifest(UNNAMED)

const CUSTOM_PIECES: Manifest = { ...CUSTOM, play: PLAYS.pieces }

const CUSTOM_NUMBERS: Manifest = {
  ...CUSTOM,
  play: PLAYS.numbers,
  notePlace: digitPlace,
}

export const CUSTOM_MANIFEST = {
  ...CUSTOM,
  forPuzzle: (puzzle) =>
    hasNumbers(puzzle) ? CUSTOM_NUMBERS : hasPieces(puzzle) ? CUSTOM_PIECES : CUSTOM,
} as Manifest as unknown as Manifest<CustomPuzzle>
