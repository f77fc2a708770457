import { Socket } from 'node:net'
import { isMainThread, Worker } from 'node:worker_threads'
import { messageOf } from '@shared/base/words'
import type { CpSatAnswer, CpSatRequest } from './cpsat-solver'

// The entry point of the process that `cpsat-process.ts` starts.

/** With the model that its parent holds, this comes to less than 1 GB. */
const MOST_BYTES = 600e6
const WATCH_MS = 25

function serve(): void {
  const solver = import('./cpsat-solver')
  process.on('message', (request: CpSatRequest) => {
    void solver
      .then(({ solveWithCpSat }) => solveWithCpSat(request))
      .catch((error): CpSatAnswer => ({ status: messageOf(error), assignments: [] }))
      .then((answer) => process.send?.(answer))
  })
}

/** Ends the process once its parent has let go or it has grown too large, however busy the solver is. */
function watch(): void {
  const end = () => process.kill(process.pid, 'SIGKILL')
  new Socket({ fd: 0, writable: false }).on('close', end).resume()
  setInterval(() => process.memoryUsage.rss() > MOST_BYTES && end(), WATCH_MS)
}

if (isMainThread) {
  new Worker(process.argv[1], { execArgv: [] })
  serve()
} else watch()
