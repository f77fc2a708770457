import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import clingo from 'clingo-wasm'
import type { Engine } from './engine'

const POLL_MS = 10
const MAX_MODELS = 2 ** 31 - 1

/** With clingo's default settings, some 30×30 Pipes boards take many times as long. */
const OPTIONS = ['--configuration=trendy']

/** Naming this file picks the build that starts no threads of its own. */
const WASM = join(dirname(createRequire(import.meta.url).resolve('clingo-wasm')), 'clingo.wasm')

let started: Promise<unknown> | undefined

async function start(): Promise<void> {
  await clingo.restart(WASM)
  await clingo.run('{ warm(1..3) } = 1. :- warm(X), #sum { Y : warm(Y) } > X.', 0)
}

/** clingo works on a thread of its own, and only ending that thread can interrupt it. */
function interrupt(): void {
  started = undefined
  void clingo.restart()
}

const aspEngine: Engine = async (encoding, { budget, limit, visit }) => {
  budget.poll()
  await (started ??= start())
  const { program, decode } = encoding.asp(budget)
  let found = 0
  let wanted = true
  let failure: unknown
  const attempt = (step: () => void) => {
    try {
      if (wanted) step()
    } catch (error) {
      failure = error
      wanted = false
      interrupt()
    }
  }
  const watch = setInterval(() => attempt(() => budget.poll()), POLL_MS)
  const result = await clingo.run(program, limit > MAX_MODELS ? 0 : limit, OPTIONS, ({ Value }) =>
    attempt(() => {
      found++
      wanted = visit(decode(Value))
      if (wanted) budget.poll()
      else if (found < limit) interrupt()
    }),
  )
  clearInterval(watch)
  if (failure) throw failure
  if (!wanted) return
  if (result.Result === 'ERROR') {
    interrupt()
    throw new Error(`clingo failed (${result.Error})`)
  }
  if (result.Models.More !== 'no' || result.Models.Number !== found) {
    throw new Error('clingo stopped before the end of its search')
  }
}

export async function loadAsp(): Promise<Engine> {
  await (started ??= start())
  return aspEngine
}
