import { availableParallelism } from 'node:os'
import { parse, resolve } from 'node:path'
import { today } from '@shared/base/days'
import { distinct, range } from '@shared/base/lists'
import { messageOf, plural } from '@shared/base/words'
import { appraiseAll } from '@shared/jobs/batch'
import type { JobInput, Progress } from '@shared/jobs/jobs'
import type { Puzzle } from '@shared/kinds'
import type { Edition } from '@shared/publish/edition'
import { editionFlaws } from '@shared/publish/editions'
import { isForWeb, refusalOf, type Publication } from '@shared/publish/options'
import { packFlaws } from '@shared/publish/pack-flaws'
import { puzzleFlaws, repeatFlaws, stoppedIn, warnings, type Flaw } from '@shared/publish/preflight'
import { isAfter } from '@shared/publish/site'
import type { Appraisal } from '@shared/puzzles/appraisal'
import { earlierOf, faultsIn } from '@shared/puzzles/earlier'
import { lastingIds, withId } from '@shared/puzzles/ids'
import { titleOf } from '@shared/puzzles/puzzle'
import type { ReadOptions } from '@main/formats/format'
import { runInline } from '@main/jobs/inline'
import { Pool } from '@main/jobs/pool'
import { readEarlier } from '@main/storage/earlier-packs'
import { checkWritable, writeWhole } from '@main/storage/writing'
import {
  editionNamed,
  exportOptions,
  partsOf,
  type OptionFlags,
  type Targets,
} from './export-options'
import { readPack } from './input'
import { keepIds } from './keep-ids'
import {
  blameCall,
  failWith,
  INTERRUPTED,
  interruption,
  NOT_MET,
  printable,
  showProgress,
} from './output'

interface ExportFlags extends ReadOptions, OptionFlags, Targets {
  timeout: number
  title?: string
  force?: boolean
  avoid?: string[]
  until?: string
}

/** `places` are those of the puzzles that are exported, among all that were read. */
function printFlaws(flaws: Flaw[], puzzles: Puzzle[], places: number[]): void {
  const lines = flaws.map(({ stops, text, index }) => {
    const place =
      index === undefined ? '' : `puzzle ${places[index] + 1} (${titleOf(puzzles[index])}): `
    return `${stops ? 'error' : 'warning'}: ${place}${text}`
  })
  for (const line of distinct(lines)) process.stderr.write(`${printable(line)}\n`)
}

async function prove(
  puzzles: Puzzle[],
  asked: Omit<JobInput<'appraise'>, 'puzzles'>,
  signal: AbortSignal,
) {
  const pool = new Pool(availableParallelism())
  const appraise = (some: Puzzle[]) => pool.run('appraise', { ...asked, puzzles: some }, { signal })
  const appraisals: Appraisal[] = []
  try {
    for await (const some of appraiseAll(appraise, puzzles, pool.size)) {
      appraisals.push(...some)
      showProgress(`Proved ${appraisals.length} of ${puzzles.length}`)
    }
    return appraisals
  } finally {
    pool.close()
  }
}

function laterFlaws(as: Publication, puzzles: Puzzle[], until?: string): Flaw[] {
  const later =
    until || !isForWeb(as) ? 0 : puzzles.filter((puzzle) => isAfter(today(), puzzle)).length
  const text = `The file’s source shows ${plural(later, 'puzzle that is', 'puzzles that are')} not out yet; --until leaves later ones out`
  return warnings([later > 0 && text])
}

/** All that the flags ask for. Undefined if a file was unreadable, and throws if the call is wrong. */
async function orderOf(files: string[], flags: ExportFlags) {
  const { output, kind, title, avoid = [], until } = flags
  const { as, parts } = partsOf(flags, flags.layout)
  const read = await readPack(files, { kind }, parse(output).name)
  if (!read) return undefined
  const options = await exportOptions(as, read, flags)
  const inputs = [...files, ...avoid, ...earlierOf(read)].map((path) => resolve(path))
  const [, taken] = parts.find(([, path]) => inputs.includes(resolve(path))) ?? []
  if (taken) throw new Error(`${taken} is one of the files to read, so it cannot be the output`)
  const avoided = await Promise.all(avoid.map(readEarlier))
  if (faultsIn(avoided).length > 0) throw new Error(faultsIn(avoided).join('\n'))
  const earlier = [...avoided, ...(await Promise.all(earlierOf(read).map(readEarlier)))]
  const ids = isForWeb(as) ? lastingIds(read.puzzles) : []
  const isDue = (puzzle: Puzzle) => !isAfter(until, puzzle)
  const all = read.puzzles.map((puzzle, i) =>
    ids[i] && isDue(puzzle) ? withId(puzzle, ids[i]) : puzzle,
  )
  const places = range(all.length).filter((place) => isDue(all[place]))
  const pack = { ...read, title: title ?? read.title, puzzles: places.map((place) => all[place]) }
  const keepNewIds = () => keepIds(files, read.puzzles, all)
  return { as, parts, pack, options, earlier, places, keepNewIds }
}

export async function exportFiles(files: string[], flags: ExportFlags): Promise<void> {
  const order = await orderOf(files, flags).catch(blameCall)
  if (!order) return
  const { as, parts, pack, options, earlier, places } = order
  const refusal = refusalOf(as, pack.puzzles.length)
  if (refusal) return failWith(NOT_MET, flags.until ? `${refusal} up to ${flags.until}` : refusal)
  for (const [, path] of parts) await checkWritable(path)

  const pool = new Pool(availableParallelism(), { holdsFiles: true })
  const signal = interruption()
  try {
    const withKeySteps = as === 'pdf' && (options.hints || options.strategy)
    const asked = { timeoutMs: flags.timeout * 1000, isForPublishing: true, withKeySteps }
    const proofs = await prove(pack.puzzles, asked, signal)
    const editions = parts.map(([part]): Edition => ({
      pack,
      proofs,
      options: { ...options, part },
    }))
    const numberOf = (index: number) => places[index] + 1
    const inPrint = await Promise.all(
      (as === 'pdf' ? editions : []).map((edition) => pool.run('bookFlaws', edition, { signal })),
    )
    const flaws = [
      ...puzzleFlaws(pack.puzzles, proofs, numberOf),
      ...repeatFlaws(earlier, proofs),
      ...editions.flatMap((edition) => packFlaws(as, edition, numberOf)),
      ...(as === 'pdf' && flags.isbn === undefined
        ? editionFlaws(pack, editionNamed(pack, flags.edition))
        : []),
      ...laterFlaws(as, pack.puzzles, flags.until),
      ...inPrint.flat(),
    ]
    showProgress('')
    printFlaws(flaws, pack.puzzles, places)
    if (flaws.some(({ stops }) => stops) && !flags.force) {
      const stopped = stoppedIn(flaws).size
      const what = stopped > 0 ? plural(stopped, 'puzzle is', 'puzzles are') : 'The pack is'
      return failWith(NOT_MET, `${what} not ready, so nothing was written; --force overrides`)
    }
    const onProgress = ({ done, total }: Progress) => showProgress(`Drawn ${done} of ${total}`)
    // A page or a feed takes less time to make than a thread takes to start.
    const run = isForWeb(as) ? runInline : pool.run
    const made = await Promise.all(
      editions.map((edition) => run('publish', { as, edition }, { signal, onProgress })),
    )
    showProgress('')
    signal.throwIfAborted()
    for (const [i, [, path]] of parts.entries()) await writeWhole(path, made[i])
    await order.keepNewIds()
  } catch (error) {
    showProgress('')
    if (signal.aborted) failWith(INTERRUPTED, 'stopped, and nothing was written')
    else failWith(NOT_MET, messageOf(error))
  } finally {
    pool.close()
  }
}
