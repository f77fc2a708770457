import { constants, getPriority, setPriority } from 'node:os'
import { parentPort, workerData } from 'node:worker_threads'
import { messageOf } from '@shared/base/words'
import type { JobInput, JobName } from '@shared/jobs/jobs'
import { Budget, BudgetSpent } from '@main/solving/budget'
import { GIVES_WAY, Signals, type JobMessage, type WorkerMessage } from './protocol'
import { runTask } from './tasks'

// Only Linux keeps a priority for each thread. Elsewhere this would slow the whole process.
if (process.argv.includes(GIVES_WAY) && process.platform === 'linux') {
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL))
}

const signals = new Signals(workerData as SharedArrayBuffer)
const send = (message: WorkerMessage) => parentPort?.postMessage(message)
const fail = (error: unknown) =>
  send({ type: error instanceof BudgetSpent ? 'stopped' : 'error', message: messageOf(error) })

parentPort?.on('message', ({ id, job, input }: JobMessage) => {
  runTask(job, input as JobInput<JobName>, {
    budget(ms = Infinity) {
      signals.promiseWithin(ms)
      return new Budget({ ms, isCancelled: () => signals.isCancelled(id) })
    },
    report: (value) => send({ type: 'progress', value }),
  })
    .then((value) => send({ type: 'result', value }))
    .catch(fail)
})
parentPort?.on('messageerror', fail)
