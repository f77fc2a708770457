import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'

/** Spreads every bit of a number over the whole word. */
function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b)
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35)
  return word ^ (word >>> 16)
}

/** Seeded randomness. The same seeds give the same sequence on every machine. */
export class Random {
  private readonly source

  constructor(...seeds: (number | string)[]) {
    const state = [1, 2, 3, 4]
    for (const sign of seeds.join('/')) {
      for (let i = 0; i < 4; i++)
        state[i] = scramble(state[i] + state[(i + 3) % 4] + sign.charCodeAt(0))
    }
    this.source = xoroshiro128plusFromState(state)
  }

  /** From 0 up to, but not including, 1. */
  readonly next = (): number => (this.source.next() >>> 0) / 2 ** 32

  below(bound: number): number {
    return Math.floor(this.next() * bound)
  }

  chance(probability: number): boolean {
    return this.next() < probability
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)]
  }

  /** Picks in proportion to weight. */
  weighted<T>(items: readonly T[], weightOf: (item: T) => number): T {
    const totals: number[] = []
    let total = 0
    for (let i = 0; i < items.length; i++) totals.push((total += weightOf(items[i])))
    const point = this.next() * total
    let i = 0
    while (i + 1 < items.length && totals[i] <= point) i++
    return items[i]
  }

  shuffled<T>(items: Iterable<T>): T[] {
    const list = [...items]
    for (let i = list.length - 1; i > 0; i--) {
      const j = this.below(i + 1)
      ;[list[i], list[j]] = [list[j], list[i]]
    }
    return list
  }
}

/** For when the user has not asked for a repeatable result. */
export const freshSeed = (): number => Math.floor(Math.random() * 1e9)
