import { memoize } from '@shared/base/lists'
import type { Hint } from '@shared/puzzles/logic'
import { HINTS_ELEMENT_ID, type HintRequest } from '@shared/puzzles/playable'

const address = memoize<void, string>(() => {
  const script = document.getElementById(HINTS_ELEMENT_ID)?.textContent ?? ''
  return URL.createObjectURL(new Blob([script], { type: 'text/javascript' }))
})

let idle: Worker | undefined

/** Asks the page's worker. One that is cancelled or fails is replaced at the next hint. */
export function askForHint(request: HintRequest, signal: AbortSignal): Promise<Hint> {
  const worker = idle ?? new Worker(address())
  idle = undefined
  const { port1, port2 } = new MessageChannel()
  return new Promise((resolve, reject) => {
    const giveUp = () => {
      worker.terminate()
      reject(new Error('this browser could not work it out'))
    }
    worker.onerror = signal.onabort = giveUp
    port1.onmessage = ({ data }: MessageEvent<Hint>) => {
      signal.onabort = null
      idle = worker
      resolve(data)
    }
    worker.postMessage(request, [port2])
  })
}
