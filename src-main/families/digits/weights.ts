import { memoize, range, sum } from '@shared/base/lists'

/** A weight for each digit. Sums add digits; products add logarithms, and each prime's exponents. */
export type Weights = readonly number[]

const PRIMES = [2, 3, 5, 7, 11, 13]

/** Whole numbers, because fractions, and even -0, are allocated until V8 has optimised the code. */
const primeLogarithm = (prime: number) => Math.round(256 * Math.log(prime))

export const primesUpTo = (size: number): number[] => PRIMES.filter((prime) => prime <= size)

export function exponentIn(number: number, prime: number): number {
  let exponent = 0
  for (; number > 0 && number % prime === 0; number /= prime) exponent++
  return exponent
}

/** Only the primes are rounded, so the logarithms of digits add up exactly to their product's. */
export const wholeLogarithm = (exponents: readonly number[]): number =>
  sum(exponents.map((exponent, i) => exponent * primeLogarithm(PRIMES[i])))

export const weightsOf = memoize((size: number) => {
  const digits = range(size + 1)
  const exponents = primesUpTo(size).map((prime) => digits.map((digit) => exponentIn(digit, prime)))
  return {
    digits,
    exponents,
    logarithms: digits.map((digit) => Math.log(digit || 1)),
    wholeLogarithms: digits.map((digit) => wholeLogarithm(exponents.map((each) => each[digit]))),
  }
})

/** Every set of digits, by how many there are and then by their sum. */
export const combinationsOf = memoize((size: number) => {
  const sets: number[][][] = []
  function extend(mask: number, count: number, total: number, next: number) {
    ;((sets[count] ??= [])[total] ??= []).push(mask)
    for (let digit = next; digit <= size; digit++)
      extend(mask | (1 << digit), count + 1, total + digit, digit + 1)
  }
  extend(0, 0, 0, 1)
  return sets
})
