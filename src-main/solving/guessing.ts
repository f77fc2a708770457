import { sameList } from '@shared/base/lists'
import type { Budget } from './budget'
import type { Visit } from './model'

const RUN_GROWTH = 1.3
/** Each dead end counts this much more than the last, so that old ones fade. */
const BLAME_GROWTH = 1.02
/** A long search is most likely a proof, which does better with a long memory. */
const SLOW_BLAME_GROWTH = 1.0005
/** A long search does not restart once it has been through this share of its tree. */
const FAIR_PROGRESS = 0.005
const MOST_BLAME = 1e100

/** Depth-first search that guesses where dead ends have been, and restarts while it is stuck. */
export abstract class GuessingSearch {
  /** For each of the things that a subclass guesses about. */
  protected readonly blame: Float64Array
  /** Whether the search has gone on long enough to be worth more care. */
  protected isLong = false
  /** How many alternatives the last guess was one of. */
  protected choices = 2
  private nextBlame = 1
  /** The state as it was before each open guess. */
  private readonly saved: Int32Array[] = []
  private readonly guesses: number[] = []
  /** The share of the tree that is left at each depth. */
  private readonly shares = [1]
  protected first?: number[]
  private isPastSecond = false

  /** `state` holds all that a guess must undo. */
  constructor(
    private readonly state: Int32Array,
    suspects: number,
    protected readonly budget: Budget,
    private readonly visit: Visit,
  ) {
    this.blame = new Float64Array(suspects).fill(1)
  }

  /** Draws every consequence, and reports the work. False on a contradiction. */
  protected abstract settle(): boolean
  /** Shares this much blame for the last contradiction. */
  protected abstract blameCulprits(weight: number): void
  /** A guess in the subclass's own code, or -1 if the board is solved. */
  protected abstract nextGuess(): number
  protected abstract take(guess: number): void
  protected abstract refuse(guess: number): void
  protected abstract solution(): number[]

  /** Visits every solution once, until told to stop, in runs that start at this many dead ends. */
  runToEnd(deadEnds: number): void {
    while (!this.run(deadEnds)) deadEnds *= RUN_GROWTH
  }

  /** True if the search is over, and false if it met too many dead ends and went back to the top. */
  run(deadEnds: number, grace = Infinity): boolean {
    const { state, saved, guesses, shares } = this
    shares[0] = 1
    for (let depth = 0, covered = 0; ;) {
      const isAlive = this.settle()
      const guess = isAlive ? this.nextGuess() : -1
      if (guess >= 0) {
        ;(saved[depth] ??= new Int32Array(state.length)).set(state)
        shares[depth + 1] = shares[depth] / this.choices
        shares[depth] -= shares[depth + 1]
        this.take((guesses[depth++] = guess))
        continue
      }
      if (!isAlive) this.noteDeadEnd()
      else if (!this.report(this.solution())) return true
      if (depth === 0) return true
      covered += shares[depth]
      const isGettingOn = this.isLong && covered >= FAIR_PROGRESS && -deadEnds < grace
      // After a second solution, a restart would have too many repeats to watch for.
      if (!isAlive && --deadEnds < 0 && !this.isPastSecond && !isGettingOn) {
        state.set(saved[0])
        return false
      }
      state.set(saved[--depth])
      this.refuse(guesses[depth])
    }
  }

  private report(solution: number[]): boolean {
    if (this.first && sameList(this.first, solution)) return true
    if (this.first) this.isPastSecond = true
    else this.first = solution.slice()
    return this.visit(solution)
  }

  private noteDeadEnd(): void {
    const { blame } = this
    this.blameCulprits(this.nextBlame)
    this.nextBlame *= this.isLong ? SLOW_BLAME_GROWTH : BLAME_GROWTH
    if (this.nextBlame < MOST_BLAME) return
    for (let i = 0; i < blame.length; i++) blame[i] = blame[i] / MOST_BLAME + 1e-9
    this.nextBlame = 1
  }
}
