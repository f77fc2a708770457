import * as v from 'valibot'

/** Schema pieces that the kinds share. Each message finishes a sentence that starts with a key. */

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER) {
  const bounds = max === Number.MAX_SAFE_INTEGER ? 'up' : `to ${max}`
  return v.custom<number>(
    (value) => Number.isSafeInteger(value) && Number(value) >= min && Number(value) <= max,
    (issue) => `must be a whole number from ${min} ${bounds}, not ${issue.received}`,
  )
}

/** Checked in one pass, since a schema run for each cell would cost more than solving does. */
function numberList<T extends number | null>(allowsNull: boolean) {
  const isWrong = (item: unknown) =>
    item === null ? !allowsNull : !Number.isSafeInteger(item) || (item as number) < 0
  return v.custom<T[]>(
    (list) => Array.isArray(list) && list.findIndex(isWrong) < 0,
    ({ input }) => {
      if (!Array.isArray(input)) return 'must be a list of numbers'
      const at = input.findIndex(isWrong)
      const found = String(JSON.stringify(input[at])).slice(0, 40)
      return `has ${found} at position ${at}, where a whole number from 0 up belongs`
    },
  )
}

export const numbers = numberList<number>(false)
export const regionNumbers = numberList<number | null>(true)

const text = v.optional(v.string('must be text'))

export const commonFields = {
  title: text,
  author: text,
  notes: text,
  /** Text. A stored file may have a value of another shape here, which is kept. */
  houseRules: v.optional(v.unknown()),
  /** Cells that the co-author never changes. */
  locked: v.optional(numbers),
  /** The solution that the co-author keeps. It constrains nothing. */
  pinned: v.optional(numbers),
}

export type Details = v.InferOutput<v.ObjectSchema<typeof commonFields, undefined>>

export const MISSING = 'is missing'

/** A check across keys. `faults` returns a message, or nothing, for each thing that it tests. */
export function consistent<T>(faults: (value: T) => (string | false | undefined)[]) {
  return v.rawCheck<T>(({ dataset, addIssue }) => {
    const message = dataset.typed && !dataset.issues && faults(dataset.value).find(Boolean)
    if (message) addIssue({ message })
  })
}

export const lengthFault = (
  key: string,
  list: ArrayLike<unknown> | undefined,
  wanted: number,
  noun = 'cells',
) =>
  list !== undefined &&
  list.length !== wanted &&
  `"${key}" has ${list.length} entries, but the board has ${wanted} ${noun}`

export function cellsFault(key: string, list: readonly number[] | undefined, cells: number) {
  const outside = list?.find((cell) => cell >= cells)
  return outside !== undefined && `"${key}" names cell ${outside}, but the last is ${cells - 1}`
}

export function describeIssue(issue: v.BaseIssue<unknown>): string {
  const path = v.getDotPath(issue)
  const type = issue.path
    ?.map(({ value }) => Object(value).type)
    .find((each) => typeof each === 'string')
  const owner = type && !path?.endsWith('type') ? ` (${type.slice(0, 40)})` : ''
  return path ? `"${path}"${owner} ${issue.message}` : issue.message
}

/** The keys that a schema names, without the unknown ones that ride along. */
type KnownKey<P> = keyof { [K in keyof P as string extends K ? never : K]: 0 }

export type BoardKey<P> = Exclude<KnownKey<P>, 'kind' | keyof typeof commonFields>

/** A parameter of this type stops compiling when `P` gains a key that is not in `Heeded`. */
export type Heeding<P, Heeded extends BoardKey<P>> = [BoardKey<P>] extends [Heeded] ? P : never
