import { range } from '@shared/base/lists'
import { PALETTE } from '@shared/board/palette'
import { renumbered } from '@shared/board/regions'
import { MAX_QUEENS_SIZE, type Queens } from '@shared/kinds/queens/schema'
import { entryOf, quoted, type Entry, type Line, type Reader } from './format'
import { writerOf } from './writer'

/** A comment, a string, an interval's dots, a full stop, a line break or a run of anything else. */
const TOKEN =
  /%\*[^]*?(?:\*%|$)|(?:%|#(?![a-z])|\/\/)[^\r\n]*|"[^"\r\n]*"?|\.\.?|\r\n?|\n|#?[^%#".\r\n]+/g

/** What is not a fact, though it may mention regions: a rule, a choice or a directive. */
const OTHER_STATEMENT = /:[-~]|[{}]|^#(?:show|external|defined|heuristic|project)/

const FACT = /^region\(("[^"]*"|[^,()"]+),\((\d+)(?:\.\.(\d+))?,(\d+)(?:\.\.(\d+))?\)\)$/i

/** Each statement without its comments, spaces and full stop. */
function* statementsOf(source: string): Generator<Line> {
  let [text, start, line] = ['', 1, 1]
  for (const [token] of source.normalize('NFKC').matchAll(TOKEN)) {
    if (token === '.') {
      yield { text, line: start }
      text = ''
    } else if (!/^(?:%|#(?![a-z])|\/\/)/.test(token)) {
      if (!text) start = line
      text += token.startsWith('"') ? token : token.replace(/\s/g, '')
    }
    line += token.match(/\r\n?|\n/g)?.length ?? 0
  }
  if (text) yield { text, line: start }
}

/** The board is laid out at the largest size until its own is known. */
const cellAt = (x: number, y: number) => (y - 1) * MAX_QUEENS_SIZE + x - 1

/** Regent's own programs also state the size, the stars, and given and blocked cells. */
const isOwnProgram = (source: string) => /^#const stars ?=/m.test(source)

function ownSettings(source: string) {
  const constant = (name: string) =>
    Number(new RegExp(`^#const ${name} ?= ?(\\d+)`, 'm').exec(source)?.[1] ?? 1)
  const [size, stars] = [constant('n'), constant('stars')]
  const marks: Record<string, number[]> = {}
  for (const { text } of statementsOf(source)) {
    const [, name, x, y] = /^(given|blocked)\(\((\d+),(\d+)\)\)$/.exec(text) ?? []
    const cell = (Number(y) - 1) * size + Number(x) - 1
    if (name) (marks[name === 'given' ? 'givens' : name] ??= []).push(cell)
  }
  return { size, ...(stars !== 1 && { stars }), ...marks }
}

function readFacts(source: string): Entry {
  const names = new Map<number, string>()
  const own = isOwnProgram(source) ? ownSettings(source) : undefined
  let size = own?.size ?? 0
  if (size > MAX_QUEENS_SIZE)
    return { error: `n is ${size}, and can be at most ${MAX_QUEENS_SIZE}`, line: 1 }
  for (const { text, line } of statementsOf(source)) {
    if (!/region\(/i.test(text) || OTHER_STATEMENT.test(text)) continue
    const fact = FACT.exec(text)
    if (!fact && /^\w+region\(/i.test(text) && !/\(\d+,\d+\)/.test(text)) continue
    if (!fact) return { error: `${quoted(text)} is not a fact like region(red, (1,2)).`, line }
    const [, label, left, right = left, top, bottom = top] = fact
    const bounds = [left, right, top, bottom].map(Number)
    const outside = bounds.find((bound) => bound < 1 || bound > MAX_QUEENS_SIZE)
    if (outside !== undefined) {
      return { error: `rows and columns count from 1 to ${MAX_QUEENS_SIZE}, not ${outside}`, line }
    }
    size = Math.max(size, ...bounds)
    const name = label.toLowerCase()
    for (let y = bounds[2]; y <= bounds[3]; y++) {
      for (let x = bounds[0]; x <= bounds[1]; x++) {
        const earlier = names.get(cellAt(x, y)) ?? name
        const both = `${quoted(earlier)} and ${quoted(name)}`
        if (earlier !== name) return { error: `cell (${x},${y}) is in both ${both}`, line }
        names.set(cellAt(x, y), name)
      }
    }
  }
  if (size === 0) return { error: 'there are no facts like region(red, (1,2)).', line: 1 }
  const labels = range(size, 1).flatMap((y) =>
    range(size, 1).map((x) => names.get(cellAt(x, y)) ?? null),
  )
  const title = own ? undefined : /^\s*%(?![*%])(.*)/.exec(source)?.[1].trim()
  return entryOf({ kind: 'queens', ...own, size, regions: renumbered(labels) }, 1, title)
}

export const factsReader: Reader = {
  recognizes: (text) => isOwnProgram(text) || /\bregion ?\([^()]{1,200}\(/i.test(text),
  read: (text) => ({ entries: [readFacts(text)] }),
}

function factsText({ size, regions, title = '' }: Queens): string {
  const facts = regions.map((region, cell) => {
    const name = PALETTE.at(region ?? 0)?.name ?? `colour${region}`
    return `region(${name}, (${(cell % size) + 1},${Math.floor(cell / size) + 1})).`
  })
  const heading = title.replace(/\s+/g, ' ').trim()
  return [...(heading ? [`% ${heading}`] : []), ...facts].join('\n')
}

export const factsWriter = writerOf('lp', { kinds: { queens: factsText } })
