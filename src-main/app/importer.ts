import { readdir, stat } from 'node:fs/promises'
import { basename, extname, join, parse } from 'node:path'
import { sum } from '@shared/base/lists'
import { plural } from '@shared/base/words'
import type { RunJob } from '@shared/jobs/jobs'
import { readAnyPicture } from '@shared/jobs/picture'
import { RULES, type KindName, type Puzzle } from '@shared/kinds'
import {
  MAX_FILE_BYTES,
  MAX_PACK_PUZZLES,
  TOO_MANY_PUZZLES,
  type Collected,
  type Pack,
} from '@shared/puzzles/pack'
import type { Drawing } from '@shared/puzzles/picture'
import { puzzleOf, type Screenshot } from '@shared/puzzles/screenshot'
import { isPicture } from '@main/formats/screenshot/signature'
import { causeOf, decodeText, readBytes } from '@main/storage/files'
import { originOf, type Origin } from '@main/storage/pack-file'
import { PUZZLE_EXTENSIONS, type Dialogs } from './dialogs'

const FAULTS_SHOWN = 6

type Verb = 'Open' | 'Add'

export const isFolder = (path: string): Promise<boolean> =>
  stat(path).then(
    (found) => found.isDirectory(),
    () => false,
  )

/** A folder stands for the files of puzzles that are directly in it. */
async function filesAt(path: string): Promise<string[]> {
  if (!(await isFolder(path))) return [path]
  return (await readdir(path))
    .filter((name) => PUZZLE_EXTENSIONS.includes(extname(name).slice(1).toLowerCase()))
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((name) => join(path, name))
}

interface Source extends Omit<Collected, 'warnings'> {
  name: string
  warnings?: string[]
  /** Only a pack that was read whole may be saved over. */
  origin?: Origin
  /** Present for a picture, whose puzzle the user should check. */
  screenshot?: Screenshot
  /** Present for a picture that is not of a board. */
  drawing?: Drawing
}

/** Reads files and pasted text on a worker, and asks the user about whatever is in doubt. */
export class Importer {
  constructor(
    private readonly dialogs: Dialogs,
    private readonly run: RunJob,
    private readonly warn: (text: string) => void = () => {},
  ) {}

  /** Null, here and below, means that the user cancelled. */
  async pack(path: string): Promise<{ pack: Pack; origin: Origin | null } | null> {
    const source = await this.readFile(path)
    if (!source || !(await this.accepts([source], 'Open'))) return null
    const { details, puzzles, origin = null } = source
    return { pack: { title: parse(path).name, ...details, puzzles }, origin }
  }

  async files(paths: string[]): Promise<Source[] | null> {
    const sources: Source[] = []
    let count = 0
    const files = (await Promise.all(paths.map(filesAt))).flat()
    for (const path of files) {
      const source = await this.readFile(path, files.length === 1)
      if (!source) return null
      sources.push(source)
      count += source.puzzles.length
      if (count > MAX_PACK_PUZZLES)
        throw new Error(`Could not add these files: ${TOO_MANY_PUZZLES}`)
    }
    return (await this.accepts(sources, 'Add')) ? sources : null
  }

  async pasted(text: string): Promise<Puzzle[] | null> {
    const source = await this.readText('the pasted text', text)
    return source && (await this.accepts([source], 'Add')) ? source.puzzles : null
  }

  private async readFile(path: string, mayBeDrawing = false): Promise<Source | null> {
    const name = basename(path)
    try {
      const bytes = await readBytes(path, MAX_FILE_BYTES)
      if (isPicture(bytes)) return await this.readPicture(name, bytes, mayBeDrawing)
      const source = await this.readText(name, decodeText(bytes))
      const isWholePack = source?.details && source.unread === 0
      return isWholePack ? { ...source, origin: originOf(path, bytes) } : source
    } catch (error) {
      return { name, puzzles: [], faults: [causeOf(error)], unread: 1 }
    }
  }

  private async readPicture(
    name: string,
    bytes: Uint8Array<ArrayBuffer>,
    mayBeDrawing: boolean,
  ): Promise<Source> {
    const screenshot = mayBeDrawing
      ? await readAnyPicture(this.run, name, bytes)
      : { name, bytes, reading: await this.run('readPicture', bytes) }
    if ('artwork' in screenshot)
      return { name, puzzles: [], faults: [], unread: 0, drawing: screenshot }
    const { reading } = screenshot
    return { name, puzzles: [puzzleOf(reading, reading.stars)], faults: [], unread: 0, screenshot }
  }

  private async readText(name: string, text: string): Promise<Source | null> {
    const collected = await this.run('read', { text })
    if (!collected.kinds) return { name, ...collected }
    const labels = Object.fromEntries(collected.kinds.map((kind) => [kind, RULES[kind].label]))
    const kind = await this.dialogs.ask(
      `What kind of puzzle is in ${name}?`,
      'Its numbers make sense as more than one kind.',
      { ...labels, cancel: 'Cancel' } as Record<KindName | 'cancel', string>,
    )
    return kind === 'cancel' ? null : { name, ...(await this.run('read', { text, kind })) }
  }

  /** Once the user has the puzzles, says what was left out of them. */
  private async accepts(sources: Source[], verb: Verb): Promise<boolean> {
    if (!(await this.acceptsFaults(sources, verb))) return false
    const warnings = sources.flatMap(({ name, warnings = [] }) =>
      warnings.map((warning) => `${name}: ${warning}`),
    )
    const more = warnings.length > FAULTS_SHOWN ? ['and more'] : []
    if (warnings.length > 0) this.warn([...warnings.slice(0, FAULTS_SHOWN), ...more].join('\n'))
    return true
  }

  /** Throws if nothing could be read, and asks if only some could. */
  private async acceptsFaults(sources: Source[], verb: Verb): Promise<boolean> {
    const unread = sum(sources.map((source) => source.unread))
    if (unread === 0) return true
    const read = sum(sources.map(({ puzzles }) => puzzles.length))
    const faults = sources.flatMap(({ name, faults }) => faults.map((fault) => `${name}: ${fault}`))
    if (read === 0) throw new Error(`Could not open ${faults[0]}`)
    const more = unread > FAULTS_SHOWN ? [`and ${unread - FAULTS_SHOWN} more`] : []
    const answer = await this.dialogs.ask(
      `${plural(unread, 'puzzle')} could not be read. ${verb} the other ${read.toLocaleString('en')}?`,
      [...faults.slice(0, FAULTS_SHOWN), ...more].join('\n'),
      { rest: `${verb} the Rest`, cancel: 'Cancel' },
    )
    return answer === 'rest'
  }
}
