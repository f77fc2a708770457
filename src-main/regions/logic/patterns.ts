import type { RuleSet } from '@shared/genres/genre'
import type { RuledBoard } from '@shared/regions/ruled-board'
import { reads } from '@shared/regions/typed-rules'
import type { Rule } from '@shared/rules'
import { IS_SHADED } from '@shared/rules/shading'
import { hiddenPair, nakedPair, pointing } from './digit-patterns'
import type { Pattern, StepRule } from './step-rule'
import { Ways, type Listing, type Place } from './ways'

/** The steps between a rule's own and the what-ifs, each for the lists of rules that it suits. */

type Places = (board: RuledBoard) => Place[]

const regions: Places = (board) =>
  board.regions.map((cells, region) => ({ cells, name: () => board.nameOf(region) }))

const cluedRegions: Places = (board) =>
  regions(board).filter((_, region) => board.cluesIn(region).length > 0)

const neighbours: Places = (board) =>
  board.borders().map(({ regions: pair }) => ({
    cells: pair.flatMap((region) => board.regions[region]),
    name: () => board.nameOf(...pair),
  }))

const lines: Places = ({ outline }) =>
  Object.entries({ row: outline.rows, column: outline.columns }).flatMap(([noun, all]) =>
    all.flatMap((cells, i) => (cells.length > 0 ? { cells, name: () => `${noun} ${i + 1}` } : [])),
  )

const blocks: Places = (board) =>
  board.outline
    .blocks()
    .filter(({ cells }) => cells.length > 1)
    .map(({ corner, cells }) => ({ cells, name: () => `the 2×2 block at ${board.spot(corner)}` }))

const ringAt = (board: RuledBoard, cell: number): Place => ({
  cells: board.outline.beside[cell],
  name: () => `the ring round ${board.spot(cell)}`,
})

const clueRings: Places = (board) => board.cellClues().map(({ cell }) => ringAt(board, cell))

const shadedRings: Places = (board) =>
  board.outline.cells.map((cell) => ({
    ...ringAt(board, cell),
    isReady: (candidates) => candidates[cell] === IS_SHADED,
  }))

const waysIn = (places: Places, listing: Listing) => (board: RuledBoard) =>
  places(board).map((place) => new Ways(board, place, listing))

const only =
  (...types: Rule['type'][]) =>
  (type: string) =>
    types.some((each) => each === type)

const NEARBY = { heeds: (type: string) => type !== 'connected', test: 'keep the rules' }

const FITTING = {
  heeds: only('no-square', 'shapes-differ'),
  test: 'fill no 2×2 block and touch no twin',
  isOwn: true,
}

const has =
  (...types: Rule['type'][]) =>
  ({ rules }: RuleSet) =>
    types.every((type) => rules.some((rule) => rule.type === type))

const hasRegions = (set: RuleSet) => reads(set, 'regions')
const isNumbers = ({ fill }: RuleSet) => fill === 'numbers'

const hasShapes = has('shapes-differ')

const MOST_WAYS = 16

type Suited = Pattern<StepRule> & { suits(set: RuleSet): boolean }

/** A pattern that is medium where solvers know it well, and hard elsewhere. */
const eitherLevel = (isKnown: Suited['suits'], pattern: Omit<Suited, 'difficulty'>): Suited[] => [
  { ...pattern, difficulty: 'medium', suits: (set) => pattern.suits(set) && isKnown(set) },
  {
    ...pattern,
    difficulty: 'hard',
    effort: pattern.effort / 2,
    suits: (set) => pattern.suits(set) && !isKnown(set),
  },
]

const PATTERNS: Suited[] = [
  {
    technique: 'Full room',
    difficulty: 'easy',
    effort: 0.6,
    text: 'A clue is so large for its region that few ways keep the shaded cells apart. What those agree on is settled.',
    suits: (set) => !isNumbers(set) && has('region-clues', 'apart')(set),
    rules: waysIn(cluedRegions, { heeds: only('apart'), test: 'keep them apart', most: 2 }),
  },
  {
    technique: 'Shapes that fit',
    difficulty: 'easy',
    effort: 0.7,
    text: 'Leave out each shape that would fill a 2×2 block or touch its twin, and see what the rest agree on.',
    suits: has('shapes-differ', 'no-square'),
    rules: waysIn(regions, { ...FITTING, most: Infinity }),
  },
  {
    technique: 'Tiles in a line',
    difficulty: 'easy',
    effort: 0.7,
    text: 'List the sets of regions whose cells in a line add up to its clue. What they agree on is settled.',
    suits: has('whole-regions', 'line-clues'),
    rules: waysIn(lines, { heeds: only('whole-regions'), test: 'meet its clue', most: 3 }),
  },
  {
    technique: 'Shared neighbour',
    difficulty: 'medium',
    effort: 0.2,
    text: 'A shaded cell has few possible partners, and a cell that touches them all is empty.',
    suits: has('dominoes'),
    rules: waysIn(shadedRings, { heeds: only('dominoes'), test: 'give it one partner', most: 4 }),
  },
  {
    technique: 'Shared neighbour',
    difficulty: 'medium',
    effort: 0.2,
    text: 'A cell that every place for a digit in some region or line would rule out cannot hold that digit.',
    suits: (set) => isNumbers(set) && !has('ripple')(set),
    rules: pointing,
  },
  {
    technique: 'Shared ripple',
    difficulty: 'medium',
    effort: 0.2,
    text: 'A cell that is too close to every place for a digit in some region cannot hold that digit.',
    suits: has('ripple'),
    rules: pointing,
  },
  {
    technique: 'Naked pair',
    difficulty: 'medium',
    effort: 0.4,
    text: 'Two cells of a region or line have only two digits between them, which its other cells lose.',
    suits: isNumbers,
    rules: nakedPair,
  },
  {
    technique: 'Hidden pair',
    difficulty: 'medium',
    effort: 0.5,
    text: 'Two digits fit in only two cells of a region or line, which hold nothing else.',
    suits: isNumbers,
    rules: hiddenPair,
  },
  {
    technique: 'Ways round a clue',
    difficulty: 'medium',
    effort: 0.5,
    text: 'List the ways to shade the cells beside a clue. What they agree on is settled.',
    suits: has('neighbour-clues'),
    rules: waysIn(clueRings, { ...NEARBY, most: 6 }),
  },
  ...eitherLevel((set) => !has('one-to-size')(set) && !hasShapes(set), {
    technique: 'Ways in a region',
    effort: 0.6,
    text: 'List the ways to fill a region that keep the rules. What they agree on, in it or beside it, is settled.',
    suits: hasRegions,
    rules: (board) => {
      // A pair of cells or a small piece is easily moved about in the mind, however large its region.
      const isFew = has('dominoes')(board.set) || hasShapes(board.set)
      return waysIn(regions, { ...NEARBY, most: isFew ? Infinity : MOST_WAYS })(board)
    },
  }),
  {
    technique: 'Ways along a line',
    difficulty: 'medium',
    effort: 0.65,
    text: 'List the ways to fill a row or column that keep the rules. What they agree on is settled.',
    suits: (set) =>
      reads(set, 'line clues') || set.rules.some((rule) => 'per' in rule && rule.per !== 'region'),
    rules: waysIn(lines, { ...NEARBY, most: MOST_WAYS }),
  },
  {
    technique: 'Ways in a block',
    difficulty: 'medium',
    effort: 0.7,
    text: 'List the ways to shade a 2×2 block that keep the rules. What they agree on is settled.',
    suits: (set) => !isNumbers(set) && !hasRegions(set),
    rules: waysIn(blocks, { ...NEARBY, heeds: () => true, most: MOST_WAYS }),
  },
  ...eitherLevel(hasShapes, {
    technique: 'Way out',
    effort: 0.7,
    text: 'Leave out each way to fill a region that would cut off cells which must be joined.',
    suits: (set) => hasRegions(set) && has('connected')(set),
    rules: (board) =>
      waysIn(regions, {
        heeds: hasShapes(board.set) ? only('connected') : () => true,
        isOwn: hasShapes(board.set),
        test: 'cut nothing off',
        most: MOST_WAYS,
      })(board),
    isSlow: true,
  }),
  {
    technique: 'Neighbouring shapes',
    difficulty: 'medium',
    effort: 0.9,
    text: 'List the few ways to shade two neighbouring regions together. What they agree on is settled.',
    suits: hasShapes,
    rules: waysIn(neighbours, { ...FITTING, most: MOST_WAYS }),
    isSlow: true,
  },
  {
    technique: 'Neighbouring regions',
    difficulty: 'hard',
    effort: 0.4,
    text: 'List the few ways to fill two neighbouring regions together. What they agree on is settled.',
    suits: (set) => hasRegions(set) && !hasShapes(set),
    rules: waysIn(neighbours, { ...NEARBY, most: 6 }),
    isSlow: true,
  },
]

export const patternsFor = (set: RuleSet): Pattern<StepRule>[] =>
  PATTERNS.filter(({ suits }) => suits(set))
