import { cellsOf, columnOf, piecesOf, rowOf, square } from '@shared/base/grid'
import { cheapest, range, sum } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import { regionCells } from '@shared/board/regions'
import type { Queens } from '@shared/kinds/queens/schema'
import type { GenerateRequest } from '@shared/puzzles/generation'
import { layWord, LETTER_HEIGHTS, type LaidLetter } from '@shared/stamps/letters'
import type { Budget } from '@main/solving/budget'
import { completeQueens } from './completion'
import { motifDraft } from './motif'
import { leastAreaFor } from './shaping'

/** The holes in the letters, each of which has to be a region. */
function countersOf(letters: LaidLetter[], size: number): number[][] {
  const grid = square(size)
  const isInside = (cell: number) =>
    [rowOf, columnOf].every((along) => along(grid, cell) % (size - 1) !== 0)
  return letters.flatMap(({ cells }) => {
    const around = cellsOf(grid).filter((cell) => !cells.includes(cell))
    return piecesOf(grid, around).filter((piece) => piece.every(isInside))
  })
}

/** A try takes the most central of this many places for the text. The very middle may have no answer. */
const PLACES = 4

function offCentre(letters: LaidLetter[], size: number): number {
  const cells = letters.flatMap((letter) => letter.cells)
  return sum(
    [rowOf, columnOf].map((along) => {
      const lines = cells.map((cell) => along(square(size), cell))
      return (Math.min(...lines) + Math.max(...lines) - (size - 1)) ** 2
    }),
  )
}

const isSingle = (cells: number[]) => cells.length === 1

/** The text at each height that fits. */
const settingsOf = (text: string, size: number) =>
  LETTER_HEIGHTS.flatMap((height) => {
    const laid = layWord(text, square(size), { height })
    return 'problem' in laid ? [] : { ...laid, counters: countersOf(laid.letters, size) }
  })

export function whyNoLettering(text: string, { size, oneCellRegions }: GenerateRequest) {
  const laid = layWord(text, square(size))
  if ('problem' in laid) return laid.problem.replace(/\.$/, '')
  const settings = settingsOf(text, size)
  const needed = laid.letters.length + settings[0].counters.length + 1
  if (needed > size)
    return `“${text}” needs ${needed} regions for its letters, their holes and the ground, and a ${size}×${size} board has ${size}`
  if (oneCellRegions === false && settings.every(({ counters }) => counters.some(isSingle)))
    return `At this size a letter of “${text}” has a hole of one cell; allow one-cell regions, or ask for a larger size`
}

/** One try at a board in which each character of the text is a kept region. */
export function lettered(
  text: string,
  request: GenerateRequest,
  random: Random,
  budget: Budget,
): Queens | null {
  const { size, difficulty, oneCellRegions } = request
  budget.spend(4 * size * size)
  // Tall letters leave less room for queens, so they need more tries to turn up as often.
  const { height, counters } = random.weighted(settingsOf(text, size), (each) => each.height ** 2)
  const places = range(PLACES).map(() => layWord(text, square(size), { random, height }))
  const letters = cheapest(
    places.flatMap((laid) => ('problem' in laid ? [] : [laid.letters])),
    (each) => offCentre(each, size),
  )
  if (!letters) return null
  const draft = motifDraft(
    size,
    letters.map(({ cells }) => cells),
  )
  const options = { locked: new Set<number>(), difficulty, oneCellRegions }
  const puzzle = completeQueens(draft, options, random, budget)
  if (!puzzle || leastAreaFor(request) === 1) return puzzle
  const excused = oneCellRegions === false ? 0 : counters.filter(isSingle).length
  return [...regionCells(puzzle.regions).values()].filter(isSingle).length <= excused
    ? puzzle
    : null
}
