import { constants } from 'node:fs'
import { setImmediate } from 'node:timers/promises'
// The build for Node declares its own `require`, which clashes with the bundler's.
import { Zip, ZipDeflate, ZipPassThrough } from 'fflate/browser'
import filenamify from 'filenamify'
import { pMapIterable } from 'p-map'
import { chapterOf, dateOf } from '@shared/board/schedule'
import {
  itemsOf,
  kindNameOf,
  type Edition,
  type Item,
  type OnProgress,
} from '@shared/publish/edition'
import { itemPicture, resized } from '@shared/publish/pictures'
import { tidied } from '@shared/publish/type'
import { houseRulesOf } from '@shared/puzzles/house-rules'
import { gridOf } from '@shared/puzzles/puzzle'
import { csvOf } from './csv'
import { imageOf } from './canvas'

/** In characters, which may take four bytes each of the 255 that a file's name can have. */
const LONGEST_NAME = 56

/** The number keeps names apart and in order, whatever the titles are. */
function fileNameOf({ number, puzzle }: Item, { pack, options }: Edition): string {
  const title = [...(tidied(puzzle.title) || kindNameOf(puzzle, options))].slice(0, LONGEST_NAME)
  const serial = String(number).padStart(Math.max(3, String(pack.puzzles.length).length), '0')
  return `${filenamify(`${serial} ${title.join('')}`, { replacement: '-', maxLength: 240 })}.${options.images}`
}

/** By date if that is asked. A date that comes again is numbered, and a puzzle with none keeps its name. */
function fileNamesOf(items: Item[], edition: Edition): string[] {
  const { imageNames, images } = edition.options
  const counts = new Map<string, number>()
  return items.map((item) => {
    const date = imageNames === 'date' && dateOf(item.puzzle)
    if (!date) return fileNameOf(item, edition)
    counts.set(date, (counts.get(date) ?? 0) + 1)
    return `${date}${counts.get(date) === 1 ? '' : `-${counts.get(date)}`}.${images}`
  })
}

/** Info-ZIP's unzip reads a name from an archive made on DOS, the default, as a DOS code page. */
const UNIX_FILE = { os: 3, attrs: (constants.S_IFREG | 0o644) << 16 }

/** So many images are compressed while the next is drawn. */
const AT_ONCE = 3

function addFile(zip: Zip, path: string, bytes: Uint8Array): void {
  const file = path.endsWith('.png') ? new ZipPassThrough(path) : new ZipDeflate(path, { level: 1 })
  zip.add(Object.assign(file, UNIX_FILE))
  file.push(bytes, true)
}

/** An image of each puzzle and each answer, and a table that describes them. */
export async function imageArchive(edition: Edition, onProgress: OnProgress): Promise<Uint8Array> {
  const { options } = edition
  const items = itemsOf(edition)
  const names = fileNamesOf(items, edition)
  const pathOf = (item: Item, solved: boolean) =>
    solved && !(options.answers && item.solution)
      ? ''
      : `${solved ? 'answers' : 'puzzles'}/${names[item.index]}`
  const hasHouseRules = items.some(({ puzzle }) => houseRulesOf(puzzle))
  const manifest = items.map((item) => ({
    number: item.number,
    title: item.puzzle.title ?? '',
    author: item.puzzle.author ?? '',
    kind: kindNameOf(item.puzzle, options),
    ...gridOf(item.puzzle),
    difficulty: item.difficulty ?? '',
    verdict: item.verdict,
    puzzle: pathOf(item, false),
    answer: pathOf(item, true),
    notes: item.puzzle.notes ?? '',
    chapter: chapterOf(item.puzzle) ?? '',
    date: dateOf(item.puzzle) ?? '',
    score: item.score ?? '',
    // With spaces, so that a spreadsheet does not take it for one long number and round it.
    solution: (options.answers && item.solution?.join(' ')) || '',
    ...(hasHouseRules && { houseRules: houseRulesOf(item.puzzle) ?? '' }),
  }))
  const wanted = [false, true]
    .flatMap((solved) => items.map((item) => ({ item, solved, path: pathOf(item, solved) })))
    .filter(({ path }) => path)
  async function drawn({ item, solved, path }: (typeof wanted)[number]) {
    // A canvas's memory is freed only between turns of the event loop.
    await setImmediate()
    const picture = resized(itemPicture(item, options, solved), options.imageSize)
    return { path, bytes: await imageOf(options.images, picture) }
  }

  const pieces: Uint8Array[] = []
  const zip = new Zip((error, piece) => {
    if (error) throw error
    pieces.push(piece)
  })
  addFile(zip, 'manifest.csv', Buffer.from(csvOf(manifest)))
  let done = 0
  for await (const { path, bytes } of pMapIterable(wanted, drawn, { concurrency: AT_ONCE })) {
    addFile(zip, path, bytes)
    onProgress(++done, wanted.length)
  }
  zip.end()
  return Buffer.concat(pieces)
}
