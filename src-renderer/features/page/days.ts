/* A day is `YYYY-MM-DD` and a month `YYYY-MM`, so that both sort as text. */

const dayOf = (date: Date) => date.toISOString().slice(0, 10)

/** By the player's own clock. */
export function today(): string {
  const now = new Date()
  return dayOf(new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())))
}

export const monthOf = (day: string): string => day.slice(0, 7)

const format = (options: Intl.DateTimeFormatOptions) => {
  const formatter = new Intl.DateTimeFormat('en-GB', { ...options, timeZone: 'UTC' })
  return (dayOrMonth: string) => formatter.format(new Date(dayOrMonth))
}

export const dayName = format({ day: 'numeric', month: 'long', year: 'numeric' })
export const monthName = format({ month: 'long', year: 'numeric' })

/** How many days of its week come before it, from Monday. */
export const weekdayOf = (day: string): number => (new Date(day).getUTCDay() + 6) % 7

export function daysIn(month: string): string[] {
  const days: string[] = []
  for (const at = new Date(month); dayOf(at).startsWith(month); at.setUTCDate(days.length + 1))
    days.push(dayOf(at))
  return days
}
