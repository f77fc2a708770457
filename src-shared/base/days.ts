/* A day is `YYYY-MM-DD` and a month `YYYY-MM`. Both sort as text, and belong to no time zone. */

const DAY_MS = 86_400_000

const dayOf = (time: number) => new Date(time).toISOString().slice(0, 10)

/** By the user's own clock. */
export function today(): string {
  const now = new Date()
  return dayOf(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()))
}

export const dayAfter = (day: string, days: number): string =>
  dayOf(Date.parse(day) + days * DAY_MS)

export const daysBetween = (first: string, last: string): number =>
  (Date.parse(last) - Date.parse(first)) / DAY_MS

export const monthOf = (day: string): string => day.slice(0, 7)

export const monthAfter = (month: string, months: number): string =>
  monthOf(dayAfter(`${month}-15`, Math.round(30.44 * months)))

/** How many days of its week come before it, from Monday. */
export const weekdayOf = (day: string): number => (new Date(day).getUTCDay() + 6) % 7

export const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun']

export const daysIn = (month: string): string[] =>
  Array.from({ length: 31 }, (_, days) => dayAfter(`${month}-01`, days)).filter((day) =>
    day.startsWith(month),
  )

export function dayFormat(options: Intl.DateTimeFormatOptions): (dayOrMonth: string) => string {
  let format: Intl.DateTimeFormat | undefined
  return (day) =>
    (format ??= new Intl.DateTimeFormat('en-GB', { ...options, timeZone: 'UTC' })).format(
      new Date(day),
    )
}

export const dayName = dayFormat({ dateStyle: 'long' })
export const monthName = dayFormat({ month: 'long', year: 'numeric' })
