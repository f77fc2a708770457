import { messageOf } from '@shared/base/words'
import { solveWithCpSat, type CpSatAnswer, type CpSatRequest } from './cpsat-solver'

// The entry point of the process that `cpsat-process.ts` starts.

process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'))
process.on('message', (request: CpSatRequest) => {
  void solveWithCpSat(request)
    .catch((error): CpSatAnswer => ({ status: messageOf(error), assignments: [] }))
    .then((answer) => process.send?.(answer))
})
