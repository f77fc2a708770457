import { range, sum } from '@shared/base/lists'
import type { Count } from './model'

const MOST_SWEEPS = 160
const SWEEPS_PER_PROOF = 8
/** A weight moves only this share of the way, or the first sweeps overshoot. */
const DAMPING = 0.25
/** Weights are rounded to whole numbers of about this size, so that a proof is checked exactly. */
const SCALE = 1e6

/** The limit that a count's weight is held against. */
const boundOf = ({ min, max }: Count, weight: number) => (weight > 0 ? max : min)

/**
 * Whether some counts of unnegated variables cannot all be met, even by variables that are partly
 * true. The method of multipliers weights each count by how far it keeps being missed, until the
 * weighted counts add up to what no assignment meets. Clauses take an age to find such an argument.
 */
export function failsByWeighing(variables: number, counts: readonly Count[]): boolean {
  const countsAt = range(variables + 1).map((): number[] => [])
  counts.forEach(({ literals }, i) => literals.forEach((variable) => countsAt[variable].push(i)))
  const fractions = new Float64Array(variables + 1)
  const totals = new Float64Array(counts.length)
  const weights = new Float64Array(counts.length)

  function missOf(i: number): number {
    const total = totals[i] + weights[i]
    return Math.max(total - counts[i].max, 0) + Math.min(total - counts[i].min, 0)
  }

  function adjust(variable: number): void {
    const own = countsAt[variable]
    let slope = 0
    for (let k = 0; k < own.length; k++) slope += missOf(own[k]) / own.length
    const fraction = Math.min(Math.max(fractions[variable] - slope, 0), 1)
    for (let k = 0; k < own.length; k++) totals[own[k]] += fraction - fractions[variable]
    fractions[variable] = fraction
  }

  function isProof(): boolean {
    const whole = Array.from(weights, (weight) => Math.round(SCALE * weight))
    const least = sum(countsAt.map((own) => Math.min(sum(own.map((i) => whole[i])), 0)))
    return least > sum(counts.map((count, i) => whole[i] * boundOf(count, whole[i])))
  }

  for (let sweep = 1; sweep <= MOST_SWEEPS; sweep++) {
    for (let variable = 1; variable <= variables; variable++) adjust(variable)
    for (let i = 0; i < counts.length; i++) weights[i] += DAMPING * (missOf(i) - weights[i])
    if (sweep % SWEEPS_PER_PROOF === 0 && isProof()) return true
  }
  return false
}
