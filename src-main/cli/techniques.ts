import { messageOf } from '@shared/base/words'
import type { KindName } from '@shared/kinds'
import { hasDemands, withNamesRead, type Demands } from '@shared/puzzles/demands'
import { BAD_INPUT, failWith, print } from './output'
import { alignColumns } from './text-table'

/** The solvers are loaded on this thread only if the list is wanted. */
const listFor = async (kind: KindName) =>
  (await import('@main/jobs/inline')).runInline('techniques', { kind })

export async function techniques(kind: KindName, { json }: { json?: boolean }): Promise<void> {
  const rows = (await listFor(kind)).map(({ technique, difficulty, text }) => ({
    technique,
    difficulty,
    text,
  }))
  const lines = json
    ? rows.map((row) => JSON.stringify(row))
    : alignColumns(rows.map(Object.values), 3)
  await print(lines.join('\n'))
}

/** Fails the call if it names a technique wrongly, which is not the same as asking too much. */
export async function checkNames(kind: KindName, demands: Demands): Promise<boolean> {
  try {
    if (hasDemands(demands)) withNamesRead(demands, await listFor(kind), kind)
    return true
  } catch (error) {
    failWith(BAD_INPUT, messageOf(error))
    return false
  }
}
