// The build for Node declares its own `require`, which clashes with the bundler's.
import { strToU8, zipSync, type Zippable } from 'fflate/browser'
import filenamify from 'filenamify'

import { itemsOf, kindNameOf, type Edition, type Item } from '@shared/publish/edition'
import { itemPicture } from '@shared/publish/pictures'
import { tidied } from '@shared/publish/type'
import { gridOf } from '@shared/puzzle'
import { csvOf } from './csv'
import { imageOf } from './image'
import type { Pace } from './publish'

/** In characters, which may take four bytes each of the 255 that a file's name can have. */
const LONGEST_NAME = 56

/** The number keeps names apart and in order, whatever the titles are. */
function fileNameOf({ number, puzzle }: Item, { pack, options }: Edition): string {
  const title = [...(tidied(puzzle.title) || kindNameOf(puzzle, options))].slice(0, LONGEST_NAME)
  const serial = String(number).padStart(Math.max(3, String(pack.puzzles.length).length), '0')
  return `${filenamify(`${serial} ${title.join('')}`, { replacement: '-', maxLength: 240 })}.${options.images}`
}

/** An image of each puzzle and each answer, and a table that describes them. */
export function imageArchive(edition: Edition, pace: Pace): Uint8Array {
  const { options } = edition
  const files: Zippable = {}
  const add = (item: Item, solved: boolean) => {
    const path = `${solved ? 'answers' : 'puzzles'}/${fileNameOf(item, edition)}`
    const image = imageOf(options.images, itemPicture(item, options, solved))
    files[path] = [image, { level: options.images === 'png' ? 0 : 6 }]
    return path
  }
  const rows = itemsOf(edition).map((item, _, all) => {
    const { number, puzzle, verdict, difficulty, solution } = item
    const row = {
      number,
      title: puzzle.title ?? '',
      author: puzzle.author ?? '',
      kind: kindNameOf(puzzle, options),
      ...gridOf(puzzle),
      difficulty: difficulty ?? '',
      verdict,
      puzzle: add(item, false),
      answer: options.answers && solution ? add(item, true) : '',
      notes: puzzle.notes ?? '',
    }
    pace(number, all.length)
    return row
  })
  return zipSync({ 'manifest.csv': strToU8(csvOf(rows)), ...files })
}
