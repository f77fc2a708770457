import { memoize, memoizeWeakly } from '@shared/base/lists'
import type { Cells } from '@shared/board/values'
import { allDigits } from '@shared/families/digits/board'
import type { RuleSet } from '@shared/genres/genre'
import { Board } from '@shared/rules/board'
import { drawnClues } from '@shared/rules/drawn-clues'
import type { Outline } from '@shared/rules/outline'
import type { Condition } from '@shared/rules/rule'
import { IS_OPEN, IS_SHADED, IS_UNSHADED } from '@shared/rules/shading'
import { WORDS } from '@shared/rules/words'
import { ruleSetOf, type RegionPuzzle } from './puzzle'
import { typedRules, type TypedRule } from './typed-rules'

/** A rule, with what it asks of one board. */
export interface AppliedRule extends TypedRule {
  conditions: Condition[]
}

export const DRAWN_CLUES: TypedRule = { rule: { type: drawnClues.type }, type: drawnClues }

const keyOf = memoizeWeakly(({ rule, type }: TypedRule) => type.fill + JSON.stringify(rule))

const appliedOn = memoizeWeakly<Outline, Map<string, AppliedRule>>(() => new Map())

/** A board under its rules. */
export class RuledBoard extends Board {
  readonly set: RuleSet
  readonly rules: TypedRule[]
  readonly derived = new Map<object, unknown>()

  constructor(readonly puzzle: RegionPuzzle) {
    const set = ruleSetOf(puzzle)
    super(puzzle, WORDS[set.mark ?? 'shade'])
    this.set = set
    const hasConstraints = set.fill === 'numbers' && puzzle.constraints?.length
    this.rules = hasConstraints ? [...typedRules(set), DRAWN_CLUES] : typedRules(set)
  }

  readonly applied = memoize<void, AppliedRule[]>(() =>
    this.rules.map((typed) => {
      const { rule, type } = typed
      const apply = () => ({ rule, type, conditions: type.conditions(rule, this) })
      if (type.reads(rule).length > 0) return apply()
      const known = appliedOn(this.outline)
      const applied = known.get(keyOf(typed)) ?? apply()
      known.set(keyOf(typed), applied)
      return applied
    }),
  )

  readonly ranges = memoize<void, Int32Array>(() => {
    const largest = this.rules.find(({ type }) => type.largest)?.type.largest
    const ranges = new Int32Array(this.regionAt.length).fill(1)
    for (const cell of this.outline.cells)
      ranges[cell] = largest ? allDigits(largest(this, cell)) || 1 : IS_OPEN
    return ranges
  })

  /** The cells that are shaded from the start. */
  readonly shaded = memoize<void, Cells>(() => [
    ...(this.puzzle.givens ?? []),
    ...this.rules.flatMap(({ type }) => type.shaded?.(this) ?? []),
  ])

  /** The ranges, with the givens in. A given digit on a cell that holds none yet waits. */
  candidates(): Int32Array {
    const { givens = [], blocked = [] } = this.puzzle
    const masks = this.ranges().slice()
    if (this.set.fill === 'numbers') {
      givens.forEach((digit, cell) => digit && this.isPlayed(cell) && (masks[cell] &= 1 << digit))
    } else {
      for (const cell of this.shaded()) masks[cell] &= IS_SHADED
      for (const cell of blocked) masks[cell] &= IS_UNSHADED
    }
    return masks
  }

  readonly differ = (a: number, b: number): boolean =>
    this.rules.some(({ type }) => type.differ?.(this, a, b))

  protected boundsOf(region: number): [min: number, max: number] {
    let [min, max] = [0, this.regions[region].length]
    for (const { rule, type } of this.rules) {
      const bounds = type.bounds?.(rule, this, region)
      if (bounds) [min, max] = [Math.max(min, bounds[0]), Math.min(max, bounds[1])]
    }
    return [min, max]
  }
}

export const boardOf = memoizeWeakly((puzzle: RegionPuzzle) => new RuledBoard(puzzle))

/**
 * Works something out once for each board. A search makes thousands of boards, and in a weak map
 * their results would outlive the quick collections.
 */
export const perBoard =
  <T>(compute: (board: RuledBoard) => T) =>
  (board: RuledBoard): T => {
    if (!board.derived.has(compute)) board.derived.set(compute, compute(board))
    return board.derived.get(compute) as T
  }
