import { ENGINE_NAMES, type EngineName } from '@shared/puzzles/verdict'

const WITH_PRESOLVE: readonly string[] = ['sat', 'cpsat']

export const hasPresolve = (engine: EngineName): boolean => WITH_PRESOLVE.includes(engine)

interface EngineSetup {
  engine: EngineName
  presolve: boolean
}

/** An engine with its presolve switch set, by name: `sat` or `sat-no-presolve`, say. */
export type Contender = EngineName | `${EngineName}-no-presolve`

export const contenderOf = ({ engine, presolve }: EngineSetup): Contender =>
  presolve || !hasPresolve(engine) ? engine : `${engine}-no-presolve`

const SETUPS = Object.fromEntries(
  ENGINE_NAMES.flatMap((engine) =>
    (hasPresolve(engine) ? [true, false] : [true]).map((presolve) => [
      contenderOf({ engine, presolve }),
      { engine, presolve },
    ]),
  ),
)

export const CONTENDERS = Object.keys(SETUPS) as Contender[]

export const setupOf = (contender: Contender): EngineSetup => SETUPS[contender]
