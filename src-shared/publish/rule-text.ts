import { distinct, groupBy, sameList } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import { rulesOf } from '@shared/kinds'
import { houseRulesOf } from '@shared/puzzles/house-rules'
import { sizeNameOf } from './chapters'
import { kindNameOf, type Item } from './edition'
import type { PublishOptions } from './options'
import { numbersOf } from './summaries'
import { tidied } from './type'

export interface Passage {
  /** The puzzles that it holds for, unless that is all of them. */
  scope?: string
  text: string
}

/** The rules of all the puzzles of one name and genre. */
export interface RuleEntry {
  name: string
  /** Its key in the option `ownRules`. */
  variant: string
  items: Item[]
  passages: Passage[]
}

function scopeOf(some: Item[], all: Item[]): string | undefined {
  if (some.length === all.length) return undefined
  const sizes = distinct(some.map(sizeNameOf))
  const areAllOfTheirSize =
    all.filter((item) => sizes.includes(sizeNameOf(item))).length === some.length
  return areAllOfTheirSize ? `${listed(sizes)} grids` : numbersOf(some)
}

/** Each sentence of the puzzles' rules once, with those that hold for the same puzzles together. */
function passagesOf(items: Item[], { monochrome }: PublishOptions): Passage[] {
  const uses = items.flatMap((item) =>
    distinct(
      rulesOf(item.puzzle)
        .instructions(item.puzzle, monochrome ? 'pattern' : undefined)
        .split(/(?<=\.) (?=\p{Lu})/u),
    ).map((text, place) => ({ item, text, place })),
  )
  const sentences = [...groupBy(uses, ({ text }) => text).values()]
    .map((alike) => ({
      text: alike[0].text,
      items: alike.map(({ item }) => item),
      place: alike.reduce((last, { place }) => Math.max(last, place), 0),
    }))
    .sort((a, b) => a.place - b.place)
  // What every puzzle opens with stays first. The rest follows the order of the puzzles.
  const turnOf = ({ place, items: [first] }: (typeof sentences)[number]) =>
    place === 0 ? -1 : items.indexOf(first)
  const joined: typeof sentences = []
  for (const sentence of sentences.sort((a, b) => turnOf(a) - turnOf(b))) {
    const last = joined.at(-1)
    if (last && sameList(last.items, sentence.items)) last.text += ` ${sentence.text}`
    else joined.push(sentence)
  }
  return joined.map(({ text, items: some }) => ({ scope: scopeOf(some, items), text }))
}

export function ruleEntries(items: Item[], options: PublishOptions): RuleEntry[] {
  const keyOf = ({ puzzle }: Item) =>
    `${rulesOf(puzzle).variant(puzzle)} ${rulesOf(puzzle).genre?.(puzzle)}`
  return [...groupBy(items, keyOf).values()].map((alike) => {
    const [{ puzzle }] = alike
    const variant = rulesOf(puzzle).variant(puzzle)
    const own = Object.hasOwn(options.ownRules, variant) ? options.ownRules[variant] : ''
    const passages = tidied(own) ? [{ text: own }] : passagesOf(alike, options)
    return { name: kindNameOf(puzzle, options), variant, items: alike, passages }
  })
}

/** Each text once, for the puzzles that have it. They are printed whatever other rules are. */
export const housePassages = (items: Item[]): Passage[] =>
  [...groupBy(items, ({ puzzle }) => houseRulesOf(puzzle))].flatMap(([text, alike]) =>
    text ? { scope: numbersOf(alike), text } : [],
  )

export const passageText = ({ scope, text }: Passage): string =>
  scope ? `${scope}: ${text}` : text
