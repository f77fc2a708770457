import { dirname, relative, resolve, sep } from 'node:path'
import { earlierOf } from '@shared/puzzles/earlier'
import type { PackDetails } from '@shared/puzzles/pack'

const withPaths = <P extends PackDetails>(pack: P, change: (path: string) => string): P =>
  earlierOf(pack).length > 0 ? { ...pack, earlier: earlierOf(pack).map(change) } : pack

/** A pack as it is read from a file. Its earlier packs are then found wherever it is saved next. */
export const readFrom = <P extends PackDetails>(file: string, pack: P): P =>
  withPaths(pack, (path) => resolve(dirname(file), path))

/** A pack as it is written to a file, so that a folder of volumes can be moved or shared. */
export const writtenTo = <P extends PackDetails>(file: string, pack: P): P =>
  withPaths(pack, (path) =>
    relative(dirname(file), resolve(dirname(file), path)).replaceAll(sep, '/'),
  )
