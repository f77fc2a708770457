import { freshSeed, Random } from '@shared/base/random'
import { listed } from '@shared/base/words'
import { digitsText } from '@shared/families/digits/board'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import type { Difficulty } from '@shared/puzzles/logic'
import { sudokuJsonWriter } from '@main/formats/json-forms'
import { readStarter, type Starter } from '@main/formats/starter'
import { sudokuTables } from '@main/formats/sudoku-tables'
import { byDensity } from '@main/kinds/sudoku/generate/density'
import { Budget } from '@main/solving/budget'
import { causeOf, decodeText, readBytes } from '@main/storage/files'
import { BAD_INPUT, failWith, print } from './output'

interface SudokuFlags {
  /** The side of a box. Without it, the starter decides, or else it is 3. */
  rank?: number | string
  difficulty?: Difficulty
  count?: number
  output?: 'json' | 'html' | 'none'
  verbose?: boolean
  starter?: string
  seed?: number | string
}

const SIZES = [4, 9, 16]
const USUAL_SIZE = 9
const MAX_STARTER_BYTES = 2 ** 20

/** The starter, or why it is refused. */
async function starterIn(path: string, size: number | undefined): Promise<Starter | string> {
  let text: string
  try {
    text = decodeText(await readBytes(path, MAX_STARTER_BYTES))
  } catch (error) {
    return `could not read ${path}: ${causeOf(error)}`
  }
  const starter = readStarter(text)
  if ('error' in starter) return `${path}, line ${starter.line}: ${starter.error}`
  const allowed = size ? [size] : SIZES
  if (allowed.includes(starter.size)) return starter
  const shape = (side: number) => `${side}×${side}`
  const asker = size ? `rank ${Math.sqrt(size)}` : 'this command'
  return `${path} is a ${shape(starter.size)} grid, but ${asker} needs ${listed(allowed.map(shape), 'or')}`
}

function describe(heading: string, { size, givens }: Sudoku): void {
  process.stderr.write(`${heading}\n${digitsText(size, givens)}\n\n`)
}

export async function sudoku(flags: SudokuFlags): Promise<void> {
  const { rank, difficulty, count = 1, output = 'json', seed = freshSeed() } = flags
  const asked = rank === undefined ? undefined : Number(rank) ** 2
  const starter = flags.starter === undefined ? undefined : await starterIn(flags.starter, asked)
  if (typeof starter === 'string') return failWith(BAD_INPUT, starter)

  const size = starter?.size ?? asked ?? USUAL_SIZE
  const request = { size, difficulty, starter: starter?.digits }
  const puzzles: Sudoku[] = []
  for (let index = 0; index < count; index++) {
    const { grid, puzzle } = byDensity(request, new Random(seed, index), new Budget())
    if (flags.verbose) {
      describe(`Puzzle ${index + 1}, before removing digits:`, grid)
      describe(`Puzzle ${index + 1}, after:`, puzzle)
    }
    puzzles.push(puzzle)
  }
  if (output === 'html') await print(sudokuTables(puzzles))
  if (output === 'json') await print(sudokuJsonWriter.write({ title: '', puzzles }).trimEnd())
}
