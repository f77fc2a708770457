import { TEXT_FORMATS, type TextFormat } from '@shared/format-names'
import { rulesOf, type KindName, type Puzzle } from '@shared/kinds'
import { starsOf } from '@shared/kinds/queens/schema'
import { hasUsualBoxes, isJigsaw } from '@shared/kinds/sudoku/rules'
import { titleOf } from '@shared/puzzle'
import { listed, plural } from '@shared/words'
import type { Writer } from './format'

/** What a puzzle may have beyond the plainest of its kind, in the words of a refusal. */
const FEATURES = {
  'unpainted cells': (p) =>
    (p.kind === 'queens' || p.kind === 'sudoku') && p.regions?.includes(null),
  'several stars': (p) => p.kind === 'queens' && starsOf(p) > 1,
  'given queens': (p) => p.kind === 'queens' && p.givens?.length,
  'blocked cells': (p) => p.kind === 'queens' && p.blocked?.length,
  'jigsaw regions': (p) => p.kind === 'sudoku' && isJigsaw(p),
  'boxes of an unusual shape': (p) => p.kind === 'sudoku' && !isJigsaw(p) && !hasUsualBoxes(p),
  'killer cages': (p) => p.kind === 'sudoku' && p.cages?.length,
  'givens in a KenKen': (p) => p.kind === 'kenken' && p.givens?.some(Boolean),
} satisfies Record<string, (puzzle: Puzzle) => unknown>

type Feature = keyof typeof FEATURES

export const EVERY_FEATURE = Object.keys(FEATURES) as Feature[]

/** Thrown by an encoder. The message finishes "the format cannot carry …". */
export class CannotCarry extends Error {}

export interface Encoding {
  /** One puzzle's text, with no final line break, for each kind that the format holds. */
  kinds: { [K in KindName]?: (puzzle: Extract<Puzzle, { kind: K }>) => string }
  /** Every other feature is refused, so that forgetting one cannot lose it. */
  carries?: Feature[]
  /** Absent when a file holds only one puzzle. */
  join?: (texts: string[]) => string
}

export const oneToALine = (texts: string[]): string => texts.join('\n')

function encode(puzzle: Puzzle, { kinds, carries = [] }: Encoding): string {
  const encoder = kinds[puzzle.kind] as ((puzzle: Puzzle) => string) | undefined
  if (!encoder) throw new CannotCarry(`a ${rulesOf(puzzle).label} puzzle`)
  const lost = EVERY_FEATURE.filter(
    (feature) => !carries.includes(feature) && FEATURES[feature](puzzle),
  )
  if (lost.length > 0) throw new CannotCarry(listed(lost, 'or'))
  return encoder(puzzle)
}

export const writerOf = (format: TextFormat, encoding: Encoding): Writer => ({
  write({ puzzles }) {
    const texts = puzzles.map((puzzle, index) => {
      try {
        if (index > 0 && !encoding.join) {
          throw new CannotCarry(
            `more than one puzzle, and there are ${plural(puzzles.length, 'puzzle')}`,
          )
        }
        return encode(puzzle, encoding)
      } catch (error) {
        if (!(error instanceof CannotCarry)) throw error
        const refusal = `the format “${TEXT_FORMATS[format].label}” cannot carry ${error.message}`
        throw new Error(`Puzzle ${index + 1} (${titleOf(puzzle)}): ${refusal}`, { cause: error })
      }
    })
    return texts.length > 0 ? `${encoding.join?.(texts) ?? texts[0]}\n` : ''
  },
})
