import { square } from '@shared/base/grid'
import { listed } from '@shared/base/words'
import type { CheckOptions, JobInput, JobName, JobResult } from '@shared/jobs/jobs'
import { RULES, type KindName } from '@shared/kinds'
import type { OnProgress } from '@shared/publish/edition'
import { uncheckedRulesOf } from '@shared/puzzles/house-rules'
import { blankPuzzle } from '@shared/puzzles/puzzle'
import type { Judgement } from '@shared/puzzles/verdict'
import { loadEngine } from '@main/engines'
import { encodingOf, loadKinds } from '@main/kinds'
import type { Budget } from '@main/solving/budget'
import { judge } from '@main/workshop/check/judge'
import type { TaskContext, Tasks } from './task'
import type { WORKSHOP_TASKS } from './workshop-tasks'

const WARM_UP_SIDE = 4
const WARM_UP_MS = 10_000

const warmed = new Set<string>()

/** An engine's first run on a thread also compiles it, which no puzzle should be charged for. */
async function warmUp(kind: KindName, options: CheckOptions, budget: (ms: number) => Budget) {
  const key = `${options.engine} ${options.presolve} ${kind}`
  if (warmed.has(key)) return
  const puzzle = blankPuzzle(kind, square(Math.max(WARM_UP_SIDE, RULES[kind].sizes.min)))
  const engine = await loadEngine(options.engine)
  const { stopped } = await judge(puzzle, engine, { ...options, limit: 2 }, budget(WARM_UP_MS))
  if (!stopped) warmed.add(key)
}

/** Reports each page, and stops the work there if it has been cancelled. */
function progressIn({
  budget,
  report,
}: Pick<TaskContext<'publish'>, 'budget' | 'report'>): OnProgress {
  const unlimited = budget()
  return (done, total) => {
    unlimited.poll()
    report({ done, total })
  }
}

const TASKS: Omit<Tasks, keyof typeof WORKSHOP_TASKS> = {
  async check({ puzzle, options }, { budget, report }) {
    const engine = await loadEngine(options.engine)
    return judge(puzzle, engine, options, budget(options.timeoutMs), report)
  },

  async trial(input, { budget, report }) {
    await warmUp(input.puzzle.kind, input.options, budget)
    return TASKS.check(input, { budget, report })
  },

  async checkMany({ puzzles, options }, { budget }) {
    const judgements: Judgement[] = []
    for (const puzzle of puzzles) {
      const engine = await loadEngine(options.engine)
      judgements.push(await judge(puzzle, engine, options, budget(options.timeoutMs)))
    }
    return judgements
  },

  read: async ({ text, kind }) => (await import('@main/formats/collect')).collect(text, { kind }),

  async readEarlier(input) {
    if ('path' in input)
      return (await import('@main/storage/earlier-packs')).readEarlier(input.path)
    const { standingKey } = await import('@main/workshop/grade/canonical')
    return { name: 'those to avoid', keys: input.puzzles.map((puzzle) => standingKey(puzzle)) }
  },

  async readPicture(bytes, { budget }) {
    const reading = await (await import('@main/formats/screenshot')).readScreenshot(bytes)
    const { chooseStars } = await import('@main/workshop/check/choose-stars')
    return { ...reading, ...(await chooseStars(reading, budget)) }
  },

  readArtwork: async (bytes) => (await import('@main/formats/screenshot')).readArtwork(bytes),

  storePicture: async ({ bytes, use }) =>
    (await import('@main/publish/illustration')).storedPicture(bytes, use),

  readFace: async ({ source }) => (await import('@main/publish/faces')).readFace(source),

  async fitPicture({ request, seeds, most }, { budget, report }) {
    const { fitPicture } = await import('@main/workshop/picture/fit')
    return fitPicture(request, seeds, most, budget(), report)
  },

  aspProgram({ puzzle }) {
    const unchecked = listed(uncheckedRulesOf(puzzle))
    return (unchecked && `% This leaves out ${unchecked}.\n`) + encodingOf(puzzle).asp().program
  },

  previewFormat: async ({ format, pack }) =>
    (await import('@main/formats/preview')).previewFormat(format, pack),

  write: async ({ format, pack }) => (await import('@main/formats')).writePuzzles(format, pack),

  bookFlaws: async (edition) => (await import('@shared/publish/print-flaws')).printFlaws(edition),

  printPages: async (edition, context) =>
    (await import('@main/publish/book')).printedPages(edition, progressIn(context)),

  publish: async ({ as, edition }, context) =>
    (await import('@main/publish/publish')).publish(as, edition, progressIn(context)),
}

function kindsIn(input: JobInput<JobName>): KindName[] {
  if ('kind' in input && !('text' in input)) return [input.kind]
  if ('puzzle' in input) return [input.puzzle.kind]
  if ('request' in input) return [input.request.kind]
  const puzzles = 'puzzles' in input ? input.puzzles : 'format' in input ? input.pack.puzzles : []
  return puzzles.map(({ kind }) => kind)
}

export async function runTask<J extends JobName>(
  job: J,
  input: JobInput<J>,
  context: TaskContext<J>,
): Promise<JobResult<J>> {
  await loadKinds(kindsIn(input))
  const tasks: Partial<Tasks> =
    job in TASKS ? TASKS : (await import('./workshop-tasks')).WORKSHOP_TASKS
  return (tasks as Tasks)[job](input, context)
}
