import { square } from '@shared/base/grid'
import { memoize } from '@shared/base/lists'
import { countOf } from '@shared/board/primitives'
import { linesOf } from '@shared/board/units'
import type { EngineName } from '@shared/puzzles/verdict'
import { Budget } from '@main/solving/budget'
import { autoEngine } from './auto'
import { statementEncoding } from './encoding'
import type { Engine } from './engine'

const ROOKS = linesOf(5).map(({ cells }) => countOf(cells, 0b10, 1))

const WARM_UP = statementEncoding(
  {
    grid: square(5),
    values: 0b11,
    rules: [{ technique: '', reason: 'a rook in each line', primitives: ROOKS }],
    solutionOf: (values) => values,
    valuesOf: (values) => values,
  },
  'Rooks',
)

/** A library's first search also compiles it and fills its tables. */
const warmed = memoize(async (engine: Engine) => {
  await engine(WARM_UP, { budget: new Budget(), limit: 1, visit: () => false, presolve: true })
  return engine
})

const LOADERS: Record<EngineName, () => Promise<Engine>> = {
  auto: async () => autoEngine,
  backtrack: async () => (await import('./backtrack')).backtrackEngine,
  propagate: async () => (await import('./propagate')).propagateEngine,
  sat: async () => warmed((await import('./sat')).satEngine),
  cpsat: async () => warmed((await import('./cpsat')).cpsatEngine),
  asp: async () => (await import('./asp')).loadAsp(),
}

/** Loading is a step of its own so that it never counts as solving time. */
export const loadEngine = (name: EngineName): Promise<Engine> => LOADERS[name]()
