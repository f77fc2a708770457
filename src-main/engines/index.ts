import type { Puzzle } from '@shared/kinds'
import { filled, memoize } from '@shared/lists'
import type { EngineName } from '@shared/verdict'
import { Budget } from '../solving/budget'
import { autoEngine } from './auto'
import type { Engine } from './engine'

const WARM_UP: Puzzle = { kind: 'queens', size: 5, regions: filled(25, null) }

/** A library's first search also compiles it and fills its tables. */
async function warmed(engine: Engine): Promise<Engine> {
  await engine(WARM_UP, { budget: new Budget(), limit: 1, visit: () => false, presolve: true })
  return engine
}

const loadSat = memoize<void, Promise<Engine>>(async () =>
  warmed((await import('./sat')).satEngine),
)
const loadCpSat = memoize<void, Promise<Engine>>(async () =>
  warmed(await (await import('./cpsat')).loadCpSat()),
)

const LOADERS: Record<EngineName, () => Promise<Engine>> = {
  auto: async () => autoEngine,
  backtrack: async () => (await import('./backtrack')).backtrackEngine,
  propagate: async () => (await import('./propagate')).propagateEngine,
  sat: loadSat,
  cpsat: loadCpSat,
  asp: async () => (await import('./asp')).loadAsp(),
}

/** Loading is a step of its own so that it never counts as solving time. */
export const loadEngine = (name: EngineName): Promise<Engine> => LOADERS[name]()
