import { fork, type ChildProcess } from 'node:child_process'
import type { Socket } from 'node:net'
import { Queue } from '@shared/base/queue'
import { OUT_OF_MEMORY } from '@shared/puzzles/verdict'
import { builtFile } from '@main/system/paths'
import type { CpSatAnswer, CpSatRequest } from './cpsat-solver'

/**
 * Where WebAssembly cannot suspend, as on Node 20, the library loads a build whose functions take V8
 * many seconds to optimise, and a process cannot exit meanwhile. Unoptimised, it is fast enough.
 * The flags for that hold for a whole process, so CP-SAT gets one of its own.
 */
const UNOPTIMISED = ['--no-wasm-tier-up', '--no-wasm-dynamic-tiering']

const queue = new Queue()
let child: ChildProcess | undefined

function askChild(request: CpSatRequest): Promise<CpSatAnswer> {
  const own = (child ??= fork(builtFile('main', 'cpsat.js'), {
    execArgv: UNOPTIMISED,
    // Nothing is written to it. The child ends when it closes.
    stdio: ['pipe', 'ignore', 'ignore', 'ipc'],
  }))
  return new Promise<CpSatAnswer>((resolve, reject) => {
    const fail = () => {
      child = undefined
      reject(new Error(own.signalCode === 'SIGKILL' ? OUT_OF_MEMORY : 'CP-SAT crashed'))
    }
    own.removeAllListeners('exit').removeAllListeners('error')
    own.once('message', resolve).once('exit', fail).on('error', fail).send(request)
    own.unref()
    ;(own.stdin as Socket | null)?.unref()
    own.channel?.ref()
  }).finally(() => own.channel?.unref())
}

export async function askCpSat(request: CpSatRequest): Promise<CpSatAnswer> {
  if ('promising' in WebAssembly) return (await import('./cpsat-solver')).solveWithCpSat(request)
  return queue.run(() => askChild(request))
}
