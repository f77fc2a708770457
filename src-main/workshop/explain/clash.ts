import { groupBy } from '@shared/base/lists'
import { capitalized, listed, plural } from '@shared/base/words'
import { unmarked } from '@shared/board/marks'
import type { Puzzle } from '@shared/kinds'
import type { Clash } from '@shared/puzzles/advice'
import type { Explainer, Part } from '@main/interfaces/explainer'
import { solutionWith } from '@main/interfaces/kind'
import { kindOf } from '@main/kinds'
import type { Budget } from '@main/solving/budget'
import { FIRST_ASKING_WORK, RETRY_GROWTH } from './limits'

const MOST_NAMED = 3

function plainReason(parts: readonly Part[]): string {
  const names =
    parts.length <= MOST_NAMED
      ? listed(parts.map(({ text }) => text))
      : `these ${listed([...groupBy(parts, ({ type }) => type)].map(([type, { length }]) => plural(length, type)))}`
  return `no solution satisfies ${names}${parts.length > 1 ? ' together' : ''}`
}

/** Cuts an impossible puzzle down. What is left is impossible at every moment. */
export class ClashFinder {
  private parts: Part[]
  /** Parts without which the rest has a solution. That stays true as the rest shrinks. */
  private readonly needed = new Set<Part>()
  private rules?: string[]
  private readonly explainer: Explainer<Puzzle>

  constructor(private readonly puzzle: Puzzle) {
    this.explainer = kindOf(puzzle).explainer
    this.parts = this.explainer.parts(puzzle)
  }

  get findings(): { clash: Clash; text: string } {
    const { explainer, puzzle } = this
    const parts = this.parts.toSorted((a, b) => a.cells[0] - b.cells[0])
    const core = unmarked(explainer.cutTo(puzzle, parts))
    const reason = explainer.reason?.(core, parts, puzzle) ?? plainReason(parts)
    return {
      text: `${capitalized(reason)}.`,
      clash: {
        core,
        parts: parts.map(({ text, cells }) => ({ text, cells })),
        minimal: this.doubtful().length === 0,
        ...(this.rules && { rules: this.rules }),
      },
    }
  }

  /** Drops parts in ever smaller batches. Those that are hard to decide wait for a later round. */
  shrink(budget: Budget, onProgress: () => void): void {
    const suspects = this.explainer.suspects?.(this.puzzle, this.parts) ?? []
    suspects.sort((a, b) => a.length - b.length)
    this.parts =
      suspects.find((some) => this.clashes(some, FIRST_ASKING_WORK, budget)) ?? this.parts
    for (let work = FIRST_ASKING_WORK; this.doubtful().length > 0; work *= RETRY_GROWTH) {
      for (let batch = this.doubtful().length; batch > 0; batch >>= 1) {
        const doubtful = this.doubtful()
        for (let from = 0; from < doubtful.length; from += batch) {
          this.tryWithout(doubtful.slice(from, from + batch), work, budget)
          onProgress()
        }
      }
    }
    this.rules = this.explainer.rulesAtFault?.(this.findings.clash.core, budget)
  }

  private doubtful(): Part[] {
    return this.parts.filter((part) => !this.needed.has(part))
  }

  private tryWithout(some: Part[], work: number, budget: Budget): void {
    const dropped = new Set(some)
    const rest = this.parts.filter((part) => !dropped.has(part))
    const clashes = this.clashes(rest, work, budget)
    if (clashes) this.parts = rest
    else if (clashes === false && some.length === 1) this.needed.add(some[0])
  }

  private clashes(parts: Part[], work: number, budget: Budget): boolean | undefined {
    budget.poll()
    return budget.attempt(
      { work: work + 4 * parts.length },
      (share) => !solutionWith(kindOf(this.puzzle), this.puzzle, parts, share),
    )
  }
}
