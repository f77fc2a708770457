import { readFile } from 'node:fs/promises'
import type { KindName, Puzzle } from '@shared/kinds'
import type { Pack } from '@shared/puzzles/pack'
import { resourceFile } from '@main/system/paths'

export const examplesFile = (kind: KindName): string => resourceFile('examples', `${kind}.regent`)

/** For each of the kind's techniques, a puzzle that needs it and has it as its title. */
export const examplesOf = async (kind: KindName): Promise<Puzzle[]> =>
  (JSON.parse(await readFile(examplesFile(kind), 'utf8')) as Pack).puzzles
