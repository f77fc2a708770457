import { setImmediate } from 'node:timers/promises'
import filenamify from 'filenamify'
import { chapterOf, dateOf } from '@shared/board/schedule'
import { itemsOf, kindNameOf, type Edition, type Item } from '@shared/publish/edition'
import { itemPicture, resized } from '@shared/publish/pictures'
import { tidied } from '@shared/publish/type'
import { houseRulesOf } from '@shared/puzzles/house-rules'
import { gridOf } from '@shared/puzzles/puzzle'
import { csvOf } from './csv'
import { imageOf } from './image'
import type { OnProgress } from './progress'
import { zipOf } from './zip'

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

/** An image of each puzzle and each answer, and a table that describes them. */
export function imageArchive(edition: Edition, onProgress: OnProgress): Promise<Uint8Array> {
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
  async function* files(): AsyncGenerator<[string, Uint8Array]> {
    yield ['manifest.csv', Buffer.from(csvOf(manifest))]
    for (const [i, { item, solved, path }] of wanted.entries()) {
      yield [
        path,
        imageOf(options.images, resized(itemPicture(item, options, solved), options.imageSize)),
      ]
      onProgress(i + 1, wanted.length)
      // A canvas's memory is freed only between turns of the event loop.
      await setImmediate()
    }
  }
  return zipOf(files(), options.images === 'png' ? 0 : 1)
}
