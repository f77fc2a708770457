import { dayAfter, today } from '@shared/base/days'
import type { Difficulty } from '@shared/puzzles/logic'
import type { Part, Series } from '@shared/puzzles/series'

const LEVELS: Difficulty[] = ['easy', 'medium', 'hard']

const parts = (counts: number[], chapter = ''): Part[] =>
  counts.map((count, i) => ({ count, difficulty: LEVELS[i], chapter }))

const nextMonday = () => dayAfter(today(), (8 - new Date().getDay()) % 7 || 7)

export const PLAN_LABELS = { week: 'A rising week', chapters: 'Chapters by level' }

export type PlanName = keyof typeof PLAN_LABELS

/** Where a series starts from. The setter can change all of it. */
export const PLANS: Record<PlanName, () => Series> = {
  week: () => ({
    parts: parts([2, 3, 2]),
    rounds: 1,
    title: '{weekday} {kind}',
    firstDate: nextMonday(),
    daysApart: 1,
  }),
  // A book numbers its puzzles itself.
  chapters: () => ({
    parts: parts([40, 40, 40], '{level}'),
    rounds: 1,
    title: '',
    firstDate: '',
    daysApart: 1,
  }),
}
