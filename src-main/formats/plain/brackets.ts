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
  items: Item[]
  parent?: List
}

export type Item = Atom | List

export const isList = (item: Item): item is List => 'items' in item

/** Far deeper than any board lies, and shallow enough to walk by recursion. */
const DEEPEST = 100

/** A comment, a string, a word or number, a line break or a sign. */
const TOKEN =
  /\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|(?:\/\/|#).*|\\.|(["'`])(.*?)(?<!\\)\1|(-?[\p{L}\p{N}\p{So}_$]+(?:\.\w+)*)|\r\n?|\S|\n/gu

/** The text without its lists, strings and block comments. Its lines keep their numbers. */
export function outsideLists(text: string): string {
  let depth = 0
  return text.replace(TOKEN, (token, quote?: string) => {
    if ('[({'.includes(token)) depth++
    const isInside = depth > 0 || quote !== undefined || /^(?:\/\*|""")/.test(token)
    if ('])}'.includes(token)) depth--
    return isInside ? token.replace(/./g, '') : token
  })
}

/** The whole text as a list. Undefined unless the brackets pair up. */
export function listOf(text: string): List | undefined {
  let list: List = { key: '', line: 1, items: [] }
  let [key, line, depth] = ['', 1, 0]
  for (const [token, , string, word] of text.matchAll(TOKEN)) {
    if (string !== undefined || word) {
      list.items.push({ key, line, text: string ?? word, isQuoted: !word })
    } else if ('[({'.includes(token)) {
      if (++depth > DEEPEST) return undefined
      const inner: List = { key, line, items: [], parent: list }
      list.items.push(inner)
      list = inner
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
  return depth === 0 ? list : undefined
}
