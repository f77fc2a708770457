import { listed, plural } from '@shared/base/words'

/** The time and the help that a player has taken. Undo gives neither back. */
export interface Attempt {
  /** Null until the first move. */
  seconds: number | null
  hints: number
  checks: number
  revealed: number[]
}

export const NEW_ATTEMPT: Attempt = { seconds: null, hints: 0, checks: 0, revealed: [] }

export function clockOf({ seconds }: Attempt): string {
  const total = seconds ?? 0
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60]
  const twoFigures = (count: number) => String(count).padStart(2, '0')
  return `${hours > 0 ? `${hours}:${twoFigures(minutes)}` : minutes}:${twoFigures(total % 60)}`
}

/** "2 hints and 1 reveal", or nothing after a clean solve. */
export function helpOf({ hints, checks, revealed }: Attempt): string {
  const counts = Object.entries({ hint: hints, check: checks, reveal: revealed.length })
  return listed(counts.flatMap(([noun, count]) => (count > 0 ? plural(count, noun) : [])))
}

export const resultOf = (attempt: Attempt): string =>
  `Solved in ${clockOf(attempt)} with ${helpOf(attempt) || 'no help'}`
