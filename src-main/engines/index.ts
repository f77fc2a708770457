import type { EngineName } from '@shared/verdict'
import { autoEngine } from './auto'
import type { Engine } from './engine'

const LOADERS: Record<EngineName, () => Promise<Engine>> = {
  auto: async () => autoEngine,
  sat: async () => (await import('./sat')).satEngine,
}

/** Loading is a step of its own so that it never counts as solving time. */
export const loadEngine = (name: EngineName): Promise<Engine> => LOADERS[name]()
