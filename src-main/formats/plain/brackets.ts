import { MAX_NESTING } from '../nesting'

/** The bracketed lists in a program or a data file, in whatever language. */

interface Labelled {
  /** The key or the variable that it is the value of. */
  key: string
  line: number
}

export interface Atom extends Labelled {
  text: string
  isQuoted: boolean
}

export interface List extends Labelled {
  items: (Atom | List)[]
  parent?: List
}

export const isList = (item: Atom | List): item is List => 'items' in item

/** A comment, a string, a word or number, a line break or a sign. */
const TOKEN =
  /\/\*[^]*?(?:\*\/|$)|(?:\/\/|#).*|\\.|(["'`])(.*?)(?<!\\)\1|(-?[\p{L}\p{N}\p{So}_$]+(?:\.\w+)*)|\r\n?|\S|\n/gu

/** Every list, the whole text first. Undefined unless the brackets pair up. */
export function listsIn(text: string): List[] | undefined {
  let list: List = { key: '', line: 1, items: [] }
  const lists = [list]
  let [key, line, depth] = ['', 1, 0]
  for (const [token, , string, word] of text.matchAll(TOKEN)) {
    if (string !== undefined || word) {
      list.items.push({ key, line, text: string ?? word, isQuoted: !word })
    } else if ('[({'.includes(token)) {
      if (++depth > MAX_NESTING) return undefined
      const inner: List = { key, line, items: [], parent: list }
      list.items.push(inner)
      lists.push((list = inner))
      key = ''
    } else if ('])}'.includes(token)) {
      if (!list.parent) return undefined
      ;[key, list] = [list.key, list.parent]
      depth--
    } else if (token === ':' || token === '=') {
      // In `name: Type = value` the name is the key, and in `type name[9][9] = value` too.
      const name = list.items.slice(-4).findLast((item): item is Atom => !isList(item))
      if (name?.line === line && !key) key = name.text
      if (name && list.items.at(-1) === name) list.items.pop()
    } else {
      const breaks = token.match(/\r\n?|\n/g)?.length ?? 0
      line += breaks
      const isValueDue = list.items.at(-1)?.key !== key
      if (token === ',' || token === ';' || (breaks > 0 && !isValueDue)) key = ''
    }
  }
  return depth === 0 ? lists : undefined
}
