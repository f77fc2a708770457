import { capitalized } from '@shared/base/words'

/** Values with their texts. A value that stands alone is its own text, with a capital. */
export type Options<T> =
  readonly (T | readonly [value: T, text: string])[] | Partial<Record<T & string, string>>

export function entriesOf<T>(options: Options<T>): [value: T, text: string][] {
  if (!Array.isArray(options)) return Object.entries(options) as [T, string][]
  return options.map((each) => (Array.isArray(each) ? each : [each, capitalized(`${each}`)])) as [
    T,
    string,
  ][]
}

export const squareSizes = (sizes: readonly number[]): [number, string][] =>
  sizes.map((size) => [size, `${size} × ${size}`])

export const STAR_COUNTS = [
  [1, '1 queen'],
  [2, '2 stars'],
  [3, '3 stars'],
] as const
