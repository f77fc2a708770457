import { getLocalTimeZone, parseDate, today as todayIn } from '@internationalized/date'

/* A day is written `YYYY-MM-DD`, and belongs to no time zone. */

export const today = (): string => todayIn(getLocalTimeZone()).toString()

export const dayAfter = (day: string, days: number): string =>
  parseDate(day).add({ days }).toString()

export const dayText = (day: string, format: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString('en-GB', { ...format, timeZone: 'UTC' })
