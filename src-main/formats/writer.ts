import { listed, plural, withArticle } from '@shared/base/words'
import type { Solution } from '@shared/board/values'
import { rulesOf, type KindName, type Puzzle, type PuzzleOf } from '@shared/kinds'
import { forPlayers } from '@shared/puzzles/for-players'
import { TEXT_FORMATS, type TextFormat } from '@shared/puzzles/format-names'
import {
  answerFault,
  claimedAnswerOf,
  settersAnswerOf,
  uncheckedRulesOf,
} from '@shared/puzzles/house-rules'
import { featuresOf, titleOf } from '@shared/puzzles/puzzle'
import type { Writer } from './format'

/** Thrown by an encoder. The message finishes "the format cannot carry …". */
export class CannotCarry extends Error {}

/** The format has no place for any puzzle of the kind. */
export class CannotCarryKind extends CannotCarry {}

/** `answer` is the setter's own, for a puzzle with house rules. */
type Encoder<P> = (puzzle: P, answer?: Solution) => string

interface WriterParts {
  /** One puzzle's text, with no final line break, for each kind that the format holds. */
  kinds: { [K in KindName]?: Encoder<PuzzleOf<K>> }
  /** Every other feature is refused, so that forgetting one cannot lose it. `all` is all that solvers read. */
  carries?: string[] | 'all' | ((puzzle: Puzzle) => string[])
  /** Absent when a file holds only one puzzle. */
  join?: (texts: string[]) => string
}

export const oneToALine = (texts: string[]): string => texts.join('\n')

function encode(puzzle: Puzzle, { kinds, carries = [] }: WriterParts): string {
  const encoder = kinds[puzzle.kind] as Encoder<Puzzle> | undefined
  if (!encoder) throw new CannotCarryKind(withArticle(`${rulesOf(puzzle).label} puzzle`))
  const carried = typeof carries === 'function' ? carries(puzzle) : carries
  const lost =
    carried === 'all'
      ? uncheckedRulesOf(puzzle)
      : featuresOf(puzzle).filter((each) => !carried.includes(each))
  if (lost.length > 0) throw new CannotCarry(listed(lost, 'or'))
  const fault = claimedAnswerOf(puzzle) && answerFault(puzzle)
  if (fault) throw new CannotCarry(`an answer that no player could enter. ${fault}`)
  return encoder(forPlayers(puzzle), settersAnswerOf(puzzle))
}

export const writerOf = (format: TextFormat, parts: WriterParts): Writer => ({
  write({ puzzles }) {
    const texts = puzzles.map((puzzle, index) => {
      try {
        const count = plural(puzzles.length, 'puzzle')
        if (index > 0 && !parts.join)
          throw new CannotCarry(`more than one puzzle, and there are ${count}`)
        return encode(puzzle, parts)
      } catch (error) {
        if (!(error instanceof CannotCarry)) throw error
        const refusal = `the format “${TEXT_FORMATS[format].label}” cannot carry ${error.message}`
        throw new Error(`Puzzle ${index + 1} (${titleOf(puzzle)}): ${refusal}`, { cause: error })
      }
    })
    return texts.length > 0 ? `${parts.join?.(texts) ?? texts[0]}\n` : ''
  },
})
