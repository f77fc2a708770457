import { parentPort, threadId, workerData } from 'node:worker_threads'

// A stand-in for the solving worker, which fails in the way that the puzzle's title names.
const DEADLINE = 1

parentPort.on('message', ({ input: { puzzle, options, timeoutMs } }) => {
  new Float64Array(workerData)[DEADLINE] = Date.now() + (timeoutMs ?? options.timeoutMs)
  if (puzzle.title === 'throws') throw new Error('boom')
  if (puzzle.title === 'exits') process.exit(3)
  for (const hoard = []; puzzle.title === 'hoards';) hoard.push(new Array(2 ** 16).fill(0.5))
  for (const hoard = []; puzzle.title === 'swells';) hoard.push(Buffer.alloc(2 ** 24, 1))
  if (puzzle.title === 'stalls') parentPort.postMessage({ type: 'progress', value: puzzle.report })
  while (['hangs', 'stalls'].includes(puzzle.title));
  if (puzzle.title === 'nests') {
    const value = JSON.parse('['.repeat(20_000) + ']'.repeat(20_000))
    return parentPort.postMessage({ type: 'result', value })
  }
  parentPort.postMessage({ type: 'result', value: { verdict: 'unique', threadId } })
})
