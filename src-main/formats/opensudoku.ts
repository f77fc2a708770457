import { unescape } from 'html-escaper'
import { decoded } from './codes/code'
import { sudokuOf } from './codes/spelt-out'
import { allLines, type Entry, type Reader } from './format'

const withoutComments = (xml: string) =>
  xml.replace(/<!--[^]*?(?:-->|$)/g, (comment) => comment.replace(/./g, ''))

/** Only the `data` of each `game` and the collection's author matter, so no tree is built. */
function* readGames(xml: string): Generator<Entry> {
  const author = unescape(/<author>([^<]*)</.exec(xml)?.[1].trim() ?? '')
  let [line, offset, count] = [1, 0, 0]
  for (const { 0: tag, index } of xml.matchAll(/<game\s[^<>]*/g)) {
    line += [...allLines(`${xml.slice(offset, index)}<`)].length - 1
    offset = index
    count++
    const [, data = ''] = /\sdata\s*=\s*["']([^"']*)/.exec(tag) ?? []
    yield /^[\d.]+$/.test(data)
      ? decoded(() => ({ ...sudokuOf(data), ...(author && { author }) }), line)
      : { error: 'this game’s "data" is not 81 digits; a game in progress is not read', line }
  }
  if (!xml.includes('</opensudoku>')) yield { error: 'this OpenSudoku file is cut short', line }
  else if (count === 0) yield { error: 'this OpenSudoku file has no games', line }
}

export const openSudokuReader: Reader = {
  recognizes: (text) => /^\s*</.test(text) && /<opensudoku[\s>]/.test(text),
  read: (text) => ({ entries: readGames(withoutComments(text)) }),
}
