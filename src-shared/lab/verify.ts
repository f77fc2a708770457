import { cheapest, sum } from '@shared/base/lists'
import { spelled } from '@shared/base/words'
import { checkPuzzle } from '@shared/jobs/check'
import type { CheckOptions, RunJob } from '@shared/jobs/jobs'
import type { Puzzle } from '@shared/kinds'
import { checkedOf, ENGINE_NAMES, unknownJudgement, type Judgement } from '@shared/puzzles/verdict'
import { disagreementsAmong, type Answer } from './agreement'

export interface Verification {
  answers: Answer[]
  disagreements: string[]
}

interface Control {
  signal?: AbortSignal
  onProgress?: (soFar: Verification) => void
}

/** Asks each engine in turn, so that none is timed while another runs. */
export async function verifyPuzzle(
  run: RunJob,
  puzzle: Puzzle,
  options: Omit<CheckOptions, 'engine'>,
  { signal, onProgress }: Control = {},
): Promise<Verification> {
  let soFar: Verification = { answers: [], disagreements: [] }
  for (const engine of ENGINE_NAMES) {
    const input = { puzzle, options: { ...options, engine } }
    const judgement = await checkPuzzle(run, input, { signal }, 'trial')
    if (signal?.aborted) break
    const answers = [...soFar.answers, { engine, ...judgement }]
    soFar = { answers, disagreements: disagreementsAmong(answers) }
    onProgress?.(soFar)
  }
  return soFar
}

/** The fullest answer, with the time that all took. Engines that disagree have proved nothing. */
export function consensusOf({ answers, disagreements }: Verification): Judgement {
  const ms = sum(answers.map((answer) => answer.ms))
  const fullest = answers.find(({ exact }) => exact) ?? cheapest(answers, ({ count }) => -count)
  if (!fullest || disagreements.length > 0) return unknownJudgement('the engines disagree', ms)
  const { engine, ...judgement } = fullest
  return { ...judgement, ms }
}

export function describeConsensus({
  answers,
  disagreements,
}: {
  answers: Pick<Answer, 'verdict' | 'checked'>[]
  disagreements: string[]
}): string {
  if (disagreements.length > 0) return 'The engines disagree'
  const settled = answers.filter((answer) => checkedOf(answer) !== 'unknown').length
  if (settled === ENGINE_NAMES.length) return `All ${spelled(settled)} engines agree`
  if (settled < 2) return 'Fewer than two engines reached a verdict, so it is not verified'
  return `The ${spelled(settled)} engines that reached a verdict agree`
}
