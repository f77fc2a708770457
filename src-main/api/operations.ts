import { availableParallelism } from 'node:os'
import { freshSeed } from '@shared/base/random'
import type { Finding } from '@shared/board/values'
import type { Batch } from '@shared/jobs/batch'
import { checkPuzzle, runOrSalvage } from '@shared/jobs/check'
import type { JobInput, RunJob } from '@shared/jobs/jobs'
import { rulesOf } from '@shared/kinds'
import { consensusOf, verifyPuzzle } from '@shared/lab/verify'
import { unexplained, varyingCells, type Advice } from '@shared/puzzles/advice'
import { extrasOf, hasDemands } from '@shared/puzzles/demands'
import { withOptionsRead, type GenerateRequest } from '@shared/puzzles/generation'
import { ungraded } from '@shared/puzzles/logic'
import { withPictureOptionsRead } from '@shared/puzzles/picture'
import type { Judgement } from '@shared/puzzles/verdict'
import { warningsOf } from '@shared/puzzles/warnings'
import type { Artwork } from '@shared/stamps/artwork'
import { USUAL } from './defaults'
import type { CheckOptions, GenerateOptions, GradeOptions, RepairOptions, Timed } from './options'
import type { CheckResult, ExplainResult, GradeResult, Puzzle } from './results'

/* What the library and the command line both do. `run` decides on which thread. */

const textsOf = (findings: Finding[]) => findings.map(({ text }) => text)

const rounded = (ms: number) => Math.ceil(ms * 1e4) / 1e4

const timed = (puzzle: Puzzle, { timeout = USUAL.timeout }: Timed) => ({
  puzzle,
  timeoutMs: timeout * 1000,
})

export async function checkWith(
  run: RunJob,
  puzzle: Puzzle,
  asked: CheckOptions,
): Promise<CheckResult> {
  const { engine = 'auto', limit = USUAL.limit, presolve, signal } = asked
  const options = { presolve, limit, keep: 2, timeoutMs: timed(puzzle, asked).timeoutMs }
  function resultOf({ verdict, count, solutions, ms, ...rest }: Judgement): CheckResult {
    const problems = textsOf(rulesOf(puzzle).problems(puzzle))
    const warnings = textsOf(warningsOf(puzzle))
    return { verdict, count, solutions, problems, ms: rounded(ms), warnings, ...rest }
  }
  if (engine !== 'all')
    return resultOf(await checkPuzzle(run, { puzzle, options: { ...options, engine } }, { signal }))
  const verification = await verifyPuzzle(run, puzzle, options, { signal })
  return {
    ...resultOf(consensusOf(verification)),
    engines: verification.answers.map(({ solutions, ...answer }) => ({
      ...answer,
      ms: rounded(answer.ms),
    })),
    disagreements: verification.disagreements,
  }
}

export async function gradeWith(
  run: RunJob,
  puzzle: Puzzle,
  options: GradeOptions,
): Promise<GradeResult> {
  const { start, difficulty, score, logical, steps, ...rest } = await runOrSalvage(
    run,
    'grade',
    { ...timed(puzzle, options), upTo: options.upTo },
    options,
    (stopped) => ({ ...ungraded([]), stopped }),
  )
  return { difficulty, score, logical, steps, ...rest }
}

export async function explainWith(
  run: RunJob,
  puzzle: Puzzle,
  options: Timed,
): Promise<ExplainResult> {
  const { verdict, checked, text, clash, ambiguity } = await runOrSalvage(
    run,
    'explain',
    timed(puzzle, options),
    options,
    (stopped, reported) => reported ?? unexplained(stopped),
  )
  if (!ambiguity) return { verdict, text, ...(checked && { checked }), ...clash }
  const undecided = ambiguity.undecided.flatMap((mask, cell) => (mask ? cell : []))
  return { verdict, text, cells: varyingCells(ambiguity), undecided }
}

const adviceSoFar = (stopped: string, reported?: Advice): Advice =>
  reported?.suggestions.length
    ? reported
    : { suggestions: [], obstacle: `No repair was found: ${stopped}.` }

/** Why there is no repair, and what comes nearest. */
function obstacleText({ obstacle, compromise }: Advice): string {
  if (!compromise) return obstacle ?? ''
  const { label, suggestion } = compromise
  const detail = suggestion.isDraft ? ` (${suggestion.text})` : ''
  return `${obstacle} The nearest: ${label[0].toLowerCase()}${label.slice(1)}${detail}.`
}

/** What is asked of a draft is met by completing it. Failing that, the puzzle is repaired. */
export async function repairWith(
  run: RunJob,
  puzzle: Puzzle,
  options: RepairOptions,
): Promise<Puzzle | null> {
  const { seed = USUAL.seed, difficulty, style, palette, onObstacle, onWarning } = options
  const input = { ...timed(puzzle, options), seed }
  const deadline = performance.now() + input.timeoutMs
  const demands = { difficulty, ...extrasOf(options) }
  const isOrdered = hasDemands(demands)
  const ask = (job: 'complete' | 'repair', more: Partial<JobInput<'complete'>>) =>
    runOrSalvage(run, job, { ...input, ...more }, options, adviceSoFar)
  const isAsked = difficulty || isOrdered || style || palette
  const completed = isAsked ? await ask('complete', { ...demands, style, palette }) : undefined
  const timeoutMs = Math.max(deadline - performance.now(), 0)
  const mustComplete = isOrdered && rulesOf(puzzle).problems(puzzle).length > 0
  const advice =
    completed && (mustComplete || completed.suggestions[0] || timeoutMs === 0)
      ? completed
      : await ask('repair', { ...(isOrdered && demands), timeoutMs })
  const [best] = advice.suggestions
  if (advice.obstacle) onObstacle?.(obstacleText(advice))
  if (advice.note) onWarning?.(advice.note)
  if (best && (style || palette) && !(advice === completed && rulesOf(puzzle).pictureSide))
    onWarning?.('A style or a palette applies only to a draft of Queens or a region genre.')
  if (best && difficulty && best.difficulty !== difficulty)
    onWarning?.(
      `No ${difficulty} board was found, and this one is ${best.difficulty ?? 'not graded'}.`,
    )
  return best?.puzzle ?? null
}

/** A call's options, once the files that they name are read. */
interface BatchOptions extends Omit<GenerateOptions, 'picture' | 'avoid'>, Pick<Batch, 'avoid'> {
  picture?: Artwork
}

/** Throws at once if an option does not belong. */
export function batchFor({ signal, onWarning, picture, avoid, ...options }: BatchOptions): Batch {
  const cores = availableParallelism()
  const { count = 1, first = 0, seed = freshSeed(), jobs: threads = cores, ...asked } = options
  const stray = picture
    ? undefined
    : (['pictureAs', 'drop', 'palette'] as const).find((name) => asked[name])
  if (stray) throw new Error(`"${stray}" goes only with a picture`)
  const request = picture
    ? withPictureOptionsRead({ ...asked, picture })
    : withOptionsRead(asked as GenerateRequest)
  const jobs = Math.min(threads, count, 4 * cores)
  return { requests: [request], seed, first, count, jobs, avoid, onWarning }
}
