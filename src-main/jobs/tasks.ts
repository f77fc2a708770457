import type { JobInput, JobName, JobProgress, JobResult } from '@shared/jobs'
import type { Judgement } from '@shared/verdict'
import { loadEngine } from '../engines'
import type { Budget } from '../solving/budget'
import { judge } from '../workshop/judge'
import type { CRAFT_TASKS } from './craft-tasks'
import { warmUp } from './warm-up'

export interface TaskContext<J extends JobName> {
  /** Starts the clock on a step. The budget also ends when the job is cancelled. */
  budget(ms?: number): Budget
  report(progress: JobProgress<J>): void
}

type Task<J extends JobName> = (
  input: JobInput<J>,
  context: TaskContext<J>,
) => JobResult<J> | Promise<JobResult<J>>

export type Tasks = { [J in JobName]: Task<J> }

const TASKS: Omit<Tasks, keyof typeof CRAFT_TASKS> = {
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

  read: async ({ text, kind }) => (await import('../formats/collect')).collect(text, { kind }),

  async readPicture(bytes, { budget }) {
    const reading = await (await import('../formats/screenshot')).readScreenshot(bytes)
    const { chooseStars } = await import('../workshop/choose-stars')
    return { ...reading, ...(await chooseStars(reading, budget)) }
  },

  aspProgram: async (puzzle) => (await import('../engines/asp-program')).aspProgram(puzzle),

  rehearse: async ({ format, pack }) =>
    (await import('../formats/rehearsal')).rehearse(format, pack),

  write: async ({ format, pack }) => (await import('../formats')).writePuzzles(format, pack),

  bookFlaws: async (edition) => (await import('../publish/book-flaws')).bookFlaws(edition),

  async publish({ as, edition }, { budget, report }) {
    const { publish } = await import('../publish/publish')
    const unlimited = budget()
    return publish(as, edition, (done, total) => {
      unlimited.poll()
      report({ done, total })
    })
  },
}

export async function runTask<J extends JobName>(
  job: J,
  input: JobInput<J>,
  context: TaskContext<J>,
): Promise<JobResult<J>> {
  const tasks: Partial<Tasks> = job in TASKS ? TASKS : (await import('./craft-tasks')).CRAFT_TASKS
  return (tasks as Tasks)[job](input, context)
}
