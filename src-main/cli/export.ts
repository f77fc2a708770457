import { availableParallelism } from 'node:os'
import { extname, parse } from 'node:path'
import { listed, messageOf, plural } from '@shared/base/words'
import { appraiseAll } from '@shared/jobs/batch'
import { fontFlaws } from '@shared/publish/font-flaws'
import {
  DEFAULT_PUBLISH_OPTIONS,
  PUBLICATION_NAMES,
  refusalOf,
  type PublishOptions,
} from '@shared/publish/options'
import { puzzleFlaws, stoppedIn, type Flaw } from '@shared/publish/preflight'
import type { Appraisal } from '@shared/puzzles/appraisal'
import type { Pack } from '@shared/puzzles/pack'
import { titleOf } from '@shared/puzzles/puzzle'
import type { ReadOptions } from '@main/formats/format'
import { Pool } from '@main/jobs/pool'
import { checkWritable, writeWhole } from '@main/storage/writing'
import { readPack } from './input'
import {
  BAD_INPUT,
  failWith,
  INTERRUPTED,
  interruption,
  NOT_MET,
  printable,
  showProgress,
} from './output'

interface ExportFlags extends ReadOptions, Partial<PublishOptions> {
  output: string
  timeout: number
  title?: string
  force?: boolean
}

function printFlaws(flaws: Flaw[], { puzzles }: Pack): void {
  for (const { stops, text, index } of flaws) {
    const place = index === undefined ? '' : `puzzle ${index + 1} (${titleOf(puzzles[index])}): `
    process.stderr.write(`${printable(`${stops ? 'error' : 'warning'}: ${place}${text}`)}\n`)
  }
}

async function prove(pool: Pool, { puzzles }: Pack, timeoutMs: number, signal: AbortSignal) {
  const appraisals: Appraisal[] = []
  for await (const some of appraiseAll(
    (some) => pool.run('appraise', { puzzles: some, timeoutMs }, { signal }),
    puzzles,
    pool.size,
  )) {
    appraisals.push(...some)
    showProgress(`Proved ${appraisals.length} of ${puzzles.length}`)
  }
  return appraisals
}

export async function exportFiles(files: string[], flags: ExportFlags): Promise<void> {
  const { output, timeout, title, force, kind, ...chosen } = flags
  const as = PUBLICATION_NAMES.find((name) => extname(output).toLowerCase() === `.${name}`)
  if (!as) {
    const endings = PUBLICATION_NAMES.map((name) => `.${name}`)
    return failWith(BAD_INPUT, `${output} must end in ${listed(endings, 'or')}`)
  }
  const pack = await readPack(files, { kind }, parse(output).name)
  if (!pack) return
  if (title !== undefined) pack.title = title
  const refusal = refusalOf(as, pack.puzzles.length)
  if (refusal) return failWith(NOT_MET, refusal)
  await checkWritable(output)

  const pool = new Pool(availableParallelism())
  const signal = interruption()
  try {
    const proofs = await prove(pool, pack, timeout * 1000, signal)
    const edition = { pack, proofs, options: { ...DEFAULT_PUBLISH_OPTIONS, ...chosen } }
    const flaws = puzzleFlaws(pack.puzzles, proofs)
    const inPrint = as === 'pdf' ? await pool.run('bookFlaws', edition, { signal }) : []
    showProgress('')
    printFlaws([...flaws, ...fontFlaws(as, edition), ...inPrint], pack)
    const stopped = stoppedIn(flaws).size
    if (stopped > 0 && !force) {
      const count = plural(stopped, 'puzzle is', 'puzzles are')
      return failWith(NOT_MET, `${count} not ready, so nothing was written; --force overrides`)
    }
    const data = await pool.run(
      'publish',
      { as, edition },
      { signal, onProgress: ({ done, total }) => showProgress(`Drawn ${done} of ${total}`) },
    )
    showProgress('')
    await writeWhole(output, data)
  } catch (error) {
    showProgress('')
    if (signal.aborted) failWith(INTERRUPTED, 'stopped, and nothing was written')
    else failWith(NOT_MET, messageOf(error))
  } finally {
    pool.close()
  }
}
