import { availableParallelism } from 'node:os'
import { extname, parse, resolve } from 'node:path'
import { distinct } from '@shared/base/lists'
import { listed, messageOf, plural } from '@shared/base/words'
import { appraiseAll } from '@shared/jobs/batch'
import { colourFlaws } from '@shared/publish/colour-flaws'
import { fontFlaws } from '@shared/publish/font-flaws'
import {
  isCover,
  type Layout,
  type Publication,
  PUBLICATION_NAMES,
  refusalOf,
  type PublishOptions,
} from '@shared/publish/options'
import { puzzleFlaws, stoppedIn, type Flaw } from '@shared/publish/preflight'
import { optionsFor } from '@shared/publish/stored-options'
import type { Appraisal } from '@shared/puzzles/appraisal'
import type { Pack } from '@shared/puzzles/pack'
import { titleOf } from '@shared/puzzles/puzzle'
import type { ReadOptions } from '@main/formats/format'
import { Pool } from '@main/jobs/pool'
import { checkWritable, writeWhole } from '@main/storage/writing'
import { coverFiles } from './cover-files'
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

interface ExportFlags extends ReadOptions, Partial<Omit<PublishOptions, 'coverFont'>> {
  output: string
  timeout: number
  title?: string
  force?: boolean
  cover?: string
  /** A file, or the name of a bundled face. */
  coverFont?: string
  answersTo?: string
}

type Part = [part: PublishOptions['part'], path: string]

/** Why the files that are asked for cannot be made, if they cannot. */
function partsFault(
  as: Publication,
  layout: Layout | undefined,
  parts: Part[],
): string | undefined {
  if (as !== 'pdf' && (layout || parts.length > 1))
    return '--layout, --cover and --answers-to go only with an output that ends in .pdf'
  if (layout === 'worksheet' && parts.some(([part]) => isCover({ part })))
    return 'A worksheet has no cover'
  if (distinct(parts.map(([, path]) => resolve(path))).length < parts.length)
    return 'The pages, the cover and the answers each need a file of their own'
}

function printFlaws(flaws: Flaw[], { puzzles }: Pack): void {
  const lines = flaws.map(({ stops, text, index }) => {
    const place = index === undefined ? '' : `puzzle ${index + 1} (${titleOf(puzzles[index])}): `
    return `${stops ? 'error' : 'warning'}: ${place}${text}`
  })
  for (const line of distinct(lines)) process.stderr.write(`${printable(line)}\n`)
}

async function prove(pool: Pool, { puzzles }: Pack, timeoutMs: number, signal: AbortSignal) {
  const appraisals: Appraisal[] = []
  for await (const some of appraiseAll(
    (some) => pool.run('appraise', { puzzles: some, timeoutMs, isForPublishing: true }, { signal }),
    puzzles,
    pool.size,
  )) {
    appraisals.push(...some)
    showProgress(`Proved ${appraisals.length} of ${puzzles.length}`)
  }
  return appraisals
}

export async function exportFiles(files: string[], flags: ExportFlags): Promise<void> {
  const { output, timeout, title, force, kind, cover, answersTo, coverArt, coverFont, ...chosen } =
    flags
  const as = PUBLICATION_NAMES.find((name) => extname(output).toLowerCase() === `.${name}`)
  if (!as) {
    const endings = PUBLICATION_NAMES.map((name) => `.${name}`)
    return failWith(BAD_INPUT, `${output} must end in ${listed(endings, 'or')}`)
  }
  const asked = {
    pages: output,
    [cover?.toLowerCase().endsWith('.png') ? 'front' : 'cover']: cover,
    answers: answersTo,
  }
  const parts = Object.entries(asked).filter((entry): entry is Part => entry[1] !== undefined)
  const fault = partsFault(as, chosen.layout, parts)
  if (fault) return failWith(BAD_INPUT, fault)
  if (!cover && [coverArt, coverFont, chosen.coverBoards, chosen.volume].some(Boolean))
    return failWith(BAD_INPUT, 'These options for a cover go only with --cover')
  const pack = await readPack(files, { kind }, parse(output).name)
  if (!pack) return
  if (title !== undefined) pack.title = title
  const refusal = refusalOf(as, pack.puzzles.length)
  if (refusal) return failWith(NOT_MET, refusal)
  for (const [, path] of parts) await checkWritable(path)
  const own = await coverFiles(coverArt, coverFont).catch((error) =>
    failWith(BAD_INPUT, messageOf(error)),
  )
  if (!own) return
  const implied = {
    ...(answersTo && { answers: false }),
    ...(chosen.greys && { monochrome: true }),
  }
  const options = optionsFor(as === 'pdf' ? pack : { title: pack.title }, chosen.layout ?? 'book', {
    ...chosen,
    ...own,
    ...implied,
  })

  const solvers = new Pool(availableParallelism())
  const pool = new Pool(solvers.size, { holdsFiles: true })
  const signal = interruption()
  try {
    const proofs = await prove(solvers, pack, timeout * 1000, signal).finally(() => solvers.close())
    const editions = parts.map(([part]) => ({ pack, proofs, options: { ...options, part } }))
    const flaws = [...puzzleFlaws(pack.puzzles, proofs), ...colourFlaws(as, editions[0])]
    const inPrint =
      as === 'pdf'
        ? await Promise.all(editions.map((edition) => pool.run('bookFlaws', edition, { signal })))
        : []
    showProgress('')
    printFlaws(
      [...flaws, ...editions.flatMap((edition) => fontFlaws(as, edition)), ...inPrint.flat()],
      pack,
    )
    const stopped = stoppedIn(flaws).size
    if (stopped > 0 && !force) {
      const count = plural(stopped, 'puzzle is', 'puzzles are')
      return failWith(NOT_MET, `${count} not ready, so nothing was written; --force overrides`)
    }
    const onProgress = ({ done, total }: { done: number; total: number }) =>
      showProgress(`Drawn ${done} of ${total}`)
    const made = await Promise.all(
      editions.map((edition) => pool.run('publish', { as, edition }, { signal, onProgress })),
    )
    showProgress('')
    for (const [i, [, path]] of parts.entries()) await writeWhole(path, made[i])
  } catch (error) {
    showProgress('')
    if (signal.aborted) failWith(INTERRUPTED, 'stopped, and nothing was written')
    else failWith(NOT_MET, messageOf(error))
  } finally {
    pool.close()
  }
}
