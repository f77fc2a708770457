import type { Advice, Suggestion } from '@shared/puzzles/advice'
import type { Session, Proposal } from './session'

export const MOST_OFFERED = 8

export type Report = (advice: Advice) => void

export interface Entry {
  proposal: Proposal
  suggestion: Suggestion
}

/** The best few suggestions so far, reported whenever they change. */
export class Shortlist {
  entries: Entry[] = []
  private readonly offered = new Set<string>()

  constructor(
    private readonly order: (a: Entry, b: Entry) => number,
    readonly report: Report = () => {},
  ) {}

  get advice(): Advice {
    return { suggestions: this.entries.map(({ suggestion }) => suggestion) }
  }

  get isFull(): boolean {
    return this.entries.length === MOST_OFFERED
  }

  /** Grades a proposal, unless it has been offered before. */
  graded(proposal: Proposal | null, session: Session): Entry | undefined {
    if (!proposal) return
    const key = proposal.changes.map(({ text, cells }) => text + cells).join()
    if (this.offered.has(key)) return
    this.offered.add(key)
    return { proposal, suggestion: session.suggestion(proposal) }
  }

  add(entry: Entry): void {
    this.entries = [...this.entries, entry].sort(this.order).slice(0, MOST_OFFERED)
    if (this.entries.includes(entry)) this.report(this.advice)
  }
}
