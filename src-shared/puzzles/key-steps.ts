import { cellName } from '@shared/base/grid'
import { countBits } from '@shared/base/bits'
import { distinct, groupBy, range } from '@shared/base/lists'
import { hueOf, regionCells } from '@shared/board/regions'
import type { Values } from '@shared/board/values'
import { rulesOf, type Puzzle } from '@shared/kinds'
import {
  fillingAfter,
  hardestStep,
  rankOf,
  type Reach,
  type Step,
  type TechniqueEntry,
} from './logic'
import { gridOf } from './puzzle'

/** A step of the solve path that is worth printing as a hint. */
export interface KeyStep {
  /** Its sentence, or only where to look if that is too long or is no use without its figure. */
  text: string
  /** How many cells the path has settled before it. */
  settled: number
  isHardest: boolean
}

/** A technique that a puzzle's solve path uses. */
export interface Lesson extends TechniqueEntry {
  /** The first use of it that can be printed. */
  example?: {
    text: string
    /** The board before it, with the candidates that a reader needs. */
    values: Values
    notes: [cell: number, mask: number][]
    /** The cells that it rests on, and those that it decides. */
    cells: readonly number[]
    targets: number[]
  }
}

const LONGEST_HINT = 260

const standsAlone = ({ text }: Step) =>
  text.length <= LONGEST_HINT && !/\b(marked|outlined)\b/.test(text)

/** "The blue region" becomes "The region at r1c3", which needs neither colour nor a name for it. */
function withRegionsByCell(text: string, puzzle: Puzzle): string {
  const paint = rulesOf(puzzle).paint?.(puzzle)
  if (!paint) return text
  const words = text.split(/\W+/)
  const cells = new Map(
    [...regionCells(paint.regions)].map(([region, own]) => {
      // "The region at r1c3 has only r1c3 left" would read like a slip.
      const names = own.map((cell) => cellName(paint.grid, cell))
      return [hueOf(paint, region).name, names.find((each) => !words.includes(each)) ?? names[0]]
    }),
  )
  const name = [...cells.keys()].sort((a, b) => b.length - a.length).join('|')
  const names = new RegExp(`\\b((?:${name})(?:(?:,| and| or) (?:${name}))*) (regions?)\\b`, 'g')
  return text
    .replace(
      names,
      (_, list: string, noun: string) =>
        `${noun} at ${list.replace(new RegExp(name, 'g'), (each) => cells.get(each) ?? each)}`,
    )
    .replace(/region at (\w+) has only \1\b/, 'one-cell region has only $1')
}

function pointerTo({ placed, removed, cells }: Step, puzzle: Puzzle): string {
  const cell = (placed[0] ?? removed[0] ?? cells)[0]
  return `Try each choice for ${cellName(gridOf(puzzle), cell)}, and follow it until one of them fails.`
}

/** The first step, the first that places something, and the hardest if it is of a higher level. */
export function keyStepsOf(puzzle: Puzzle, steps: readonly Step[]): KeyStep[] {
  const opening = [
    steps.find(standsAlone),
    steps.find((step) => standsAlone(step) && step.placed.length > 0),
  ]
  const hardest = steps.at(hardestStep(steps))
  const outranks = (step: Step) =>
    opening.every((other) => !other || rankOf(other.difficulty) < rankOf(step.difficulty))
  let settled = 0
  return steps.flatMap((step) => {
    const before = settled
    settled += step.placed.length
    const isHardest = step === hardest && outranks(step)
    if (!isHardest && !opening.includes(step)) return []
    const text = standsAlone(step) ? withRegionsByCell(step.text, puzzle) : pointerTo(step, puzzle)
    return { text, settled: before, isHardest }
  })
}

function exampleOf(
  puzzle: Puzzle,
  { start, steps }: Pick<Reach, 'start' | 'steps'>,
  index: number,
): Lesson['example'] {
  const { text, cells, placed, removed } = steps[index]
  const { values, notes } = fillingAfter(start, steps.slice(0, index))
  const targets = (placed.length > 0 ? placed : removed).map(([cell]) => cell)
  const isRuledOut = steps
    .slice(0, index)
    .some((step) => step.placed.length === 0 && step.removed.some(([cell]) => cells.includes(cell)))
  // Where a cell can only be filled or crossed out, every cross is worth showing.
  const noted = rulesOf(puzzle).play.digits
    ? distinct([...cells, ...targets]).filter(
        (cell) => (placed.length === 0 || isRuledOut) && !values[cell],
      )
    : range(notes.length).filter((cell) => countBits(notes[cell]) === 1)
  return {
    text: withRegionsByCell(text, puzzle),
    values,
    notes: noted.map((cell) => [cell, notes[cell]]),
    cells,
    targets,
  }
}

export function lessonsOf(
  puzzle: Puzzle,
  path: Pick<Reach, 'start' | 'steps'>,
  techniques: readonly TechniqueEntry[],
): Lesson[] {
  const { steps } = path
  return [...groupBy(range(steps.length), (index) => steps[index].technique)].flatMap(
    ([name, uses]) => {
      const entry = techniques.find(({ technique }) => technique === name)
      // A late moment would print most of the answer.
      const first = uses.find((index) => index <= 0.6 * steps.length && standsAlone(steps[index]))
      const example = first === undefined ? undefined : exampleOf(puzzle, path, first)
      return entry ? { ...entry, difficulty: steps[uses[0]].difficulty, example } : []
    },
  )
}
