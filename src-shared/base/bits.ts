/** Sets of up to 31 small numbers, as bit masks. */

export function countBits(mask: number): number {
  mask -= (mask >>> 1) & 0x55555555
  mask = (mask & 0x33333333) + ((mask >>> 2) & 0x33333333)
  return Math.imul((mask + (mask >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}

export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask)

export const highestBit = (mask: number): number => 31 - Math.clz32(mask)

export const hasOneBit = (mask: number): boolean => mask !== 0 && (mask & (mask - 1)) === 0

export const hasBit = (mask: number, bit: number): boolean => ((mask >> bit) & 1) === 1

export function bitsOf(mask: number): number[] {
  const bits: number[] = []
  for (; mask; mask &= mask - 1) bits.push(lowestBit(mask))
  return bits
}

export const maskOf = (bits: readonly number[]): number =>
  bits.reduce((mask, bit) => mask | (1 << bit), 0)
