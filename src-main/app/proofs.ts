import { hash } from 'node:crypto'
import type { RunJob } from '@shared/jobs/jobs'
import type { Puzzle } from '@shared/kinds'
import { UNPROVED, type Edition, type Proof } from '@shared/publish/edition'
import type { Appraisal } from '@shared/puzzles/appraisal'
import { MAX_PACK_PUZZLES } from '@shared/puzzles/pack'
import { boardKey } from '@shared/puzzles/puzzle'

const TIMEOUT_MS = 20_000

const keyOf = (puzzle: Puzzle) => hash('sha256', boardKey(puzzle), 'base64')

/** What was last proved of each board. A publication's answers come from here, never from the page. */
export class Proofs {
  private readonly known = new Map<string, Proof>()

  constructor(private readonly run: RunJob) {}

  async prove(puzzles: Puzzle[], signal: AbortSignal): Promise<Appraisal[]> {
    const appraisals = await this.run(
      'appraise',
      { puzzles, timeoutMs: TIMEOUT_MS, isForPublishing: true },
      { signal },
    )
    puzzles.map(keyOf).forEach((key, i) => {
      this.known.delete(key)
      this.known.set(key, appraisals[i])
    })
    for (const oldest of this.known.keys()) {
      if (this.known.size <= MAX_PACK_PUZZLES) break
      this.known.delete(oldest)
    }
    return appraisals
  }

  editionOf({ pack, options }: Omit<Edition, 'proofs'>): Edition {
    const proofs = pack.puzzles.map((puzzle) => this.known.get(keyOf(puzzle)) ?? UNPROVED)
    return { pack, options, proofs }
  }
}
