import { distinct, sameList } from '@shared/base/lists'
import { plural } from '@shared/base/words'
import { checkedOf, type Judgement } from '@shared/puzzles/verdict'

export interface Answer extends Judgement {
  engine: string
}

/** How `other` contradicts what `proof` proved. An unfinished search answers only for its finds. */
function contradiction(proof: Answer, other: Answer): string | undefined {
  if (!proof.exact) return undefined
  if (checkedOf(other) !== 'unknown' && checkedOf(other) !== checkedOf(proof)) {
    const [first, second] = [proof, other].sort((a, b) => a.engine.localeCompare(b.engine))
    return `${first.engine} says ${checkedOf(first)}, but ${second.engine} says ${checkedOf(second)}`
  }
  if (other.count > proof.count) {
    const counted = `${proof.engine} counts exactly ${plural(proof.count, 'solution')}`
    return `${counted}, but ${other.engine} found ${other.count}`
  }
  const [only, found] = [proof.solutions[0], other.solutions[0]]
  if (checkedOf(proof) === 'unique' && only && found && !sameList(only, found)) {
    return `${[proof.engine, other.engine].sort().join(' and ')} give different solutions`
  }
  return undefined
}

/** A sentence for each pair of answers to one puzzle that cannot both be right. */
export const disagreementsAmong = (answers: readonly Answer[]): string[] =>
  distinct(
    answers.flatMap((proof) => answers.flatMap((other) => contradiction(proof, other) ?? [])),
  )
