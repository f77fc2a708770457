import { buffer } from 'node:stream/consumers'
import { distinct } from '@shared/base/lists'
import type { Puzzle } from '@shared/kinds'
import { earlierOf } from '@shared/puzzles/earlier'
import { MAX_FILE_BYTES, type Pack, type PackDetails } from '@shared/puzzles/pack'
import { captionOf } from '@shared/puzzles/puzzle'
import type { ReadOptions } from '@main/formats/format'
import { readFrom } from '@main/storage/earlier-paths'
import { causeOf, readBytes } from '@main/storage/files'
import { BAD_INPUT, failWith, printable, warn } from './output'
import { readingsOf } from './stream'

export interface Input {
  puzzle: Puzzle
  file: string
  /** The puzzle's place in its file, from 1. */
  number: number
}

export const headingOf = ({ puzzle, file, number }: Input): string =>
  printable(`${file} #${number}${puzzle.title ? ` “${puzzle.title}”` : ''} (${captionOf(puzzle)})`)

/** Yields every readable puzzle. The rest are reported on standard error, with exit status 2. */
export async function* readInputs(
  paths: string[],
  options: ReadOptions,
  onPack?: (details: PackDetails, path: string) => void,
): AsyncGenerator<Input> {
  for (const path of paths) {
    const file = path === '-' ? 'standard input' : path
    let number = 0
    try {
      for await (const { details, entries } of readingsOf(path, file, options)) {
        if (details) onPack?.(details, path)
        for (const entry of entries) {
          number++
          if ('error' in entry) {
            failWith(BAD_INPUT, `${file}, line ${entry.line}: ${entry.error}`)
            continue
          }
          for (const { text, line } of entry.warnings ?? []) warn(`${file}, line ${line}: ${text}`)
          yield { puzzle: entry.puzzle, file, number }
        }
      }
    } catch (error) {
      failWith(BAD_INPUT, `could not read ${file}: ${causeOf(error)}`)
    }
  }
}

/** Every file as one pack, with the first pack's details. Undefined if anything was unreadable. */
export async function readPack(
  paths: string[],
  options: ReadOptions,
  title: string,
): Promise<Pack | undefined> {
  let details: PackDetails | undefined
  const puzzles: Puzzle[] = []
  function onPack(found: PackDetails, path: string) {
    const pack = readFrom(path, found)
    const earlier = distinct([details ?? pack, pack].flatMap(earlierOf))
    details = { ...(details ?? pack), ...(earlier.length > 0 && { earlier }) }
  }
  for await (const { puzzle } of readInputs(paths, options, onPack)) {
    puzzles.push(puzzle)
  }
  return process.exitCode === BAD_INPUT ? undefined : { title, ...details, puzzles }
}

/** Reads a file that an option names. An error says which. */
export async function readWith<T>(path: string, read: (bytes: Uint8Array) => T | Promise<T>) {
  try {
    return await read(
      await (path === '-' ? buffer(process.stdin) : readBytes(path, MAX_FILE_BYTES)),
    )
  } catch (error) {
    throw new Error(`could not read ${path}: ${causeOf(error)}`, { cause: error })
  }
}
