import { expect, test } from 'vitest'
import { detailsFor, seriesFault, slotsOf } from '@shared/puzzles/series'

const series = {
  parts: [
    { count: 2, difficulty: 'easy', chapter: 'Week {round}' },
    { count: 1, difficulty: 'hard', size: 10, chapter: '' },
  ],
  rounds: 2,
  title: '{n}. {Weekday}: {level} {kind} {i}, {size}',
  firstDate: '2028-02-27',
  daysApart: 1,
}

test('a series numbers, names and dates its puzzles, over a leap day', () => {
  const details = slotsOf(series, 8).map((slot) => detailsFor(series, slot, 'Queens'))
  expect(details).toEqual([
    { title: '1. Sunday: Easy Queens 1, 8×8', chapter: 'Week 1', date: '2028-02-27' },
    { title: '2. Monday: Easy Queens 2, 8×8', chapter: 'Week 1', date: '2028-02-28' },
    { title: '3. Tuesday: Hard Queens 1, 10×10', date: '2028-02-29' },
    { title: '4. Wednesday: Easy Queens 3, 8×8', chapter: 'Week 2', date: '2028-03-01' },
    { title: '5. Thursday: Easy Queens 4, 8×8', chapter: 'Week 2', date: '2028-03-02' },
    { title: '6. Friday: Hard Queens 2, 10×10', date: '2028-03-03' },
  ])
})

test.each([
  [{}, undefined],
  [{ title: '{constructor}' }, expect.stringMatching(/no field \{constructor\}.*\{weekday\}/)],
  [{ firstDate: '' }, '{weekday} needs a first date'],
])('the fault of a series with %o', (changes, fault) => {
  expect(seriesFault({ ...series, ...changes })).toEqual(fault)
})
