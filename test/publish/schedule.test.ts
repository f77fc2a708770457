import { expect, test } from 'vitest'
import { dayAfter, weekdayOf } from '@shared/base/days'
import { range } from '@shared/base/lists'
import { nextVolume } from '@shared/publish/editions'
import { gapsIn } from '@shared/publish/schedule-flaws'
import { datesFrom, titleFrom } from '@renderer/features/pack/details'
import { FIXTURES } from '../contract/fixtures'

const days = (count, step = 1) => range(count).map((i) => dayAfter('2027-01-04', i * step))
const puzzle = FIXTURES.queens.unique

test('a gap is a day that the schedule’s own rhythm would fill', () => {
  const weekdays = days(28).filter((day) => weekdayOf(day) < 5)
  expect(
    [
      days(40),
      days(9, 7),
      days(20, 2),
      weekdays,
      weekdays.filter((day) => weekdayOf(day) % 2 === 0),
    ].flatMap(gapsIn),
  ).toEqual([])
  expect(gapsIn(weekdays.toSpliced(7, 1))).toEqual([[weekdays[7]]])
  expect(gapsIn(days(9, 7).toSpliced(3, 1))).toEqual([['2027-01-25']])
})

test('dropped puzzles take free days, or keep their spacing', () => {
  expect(datesFrom('2027-02-27', [puzzle, puzzle, puzzle], new Set(['2027-02-28']))).toEqual([
    '2027-02-27',
    '2027-03-01',
    '2027-03-02',
  ])
  const weekly = days(2, 7).map((date) => ({ ...puzzle, date }))
  expect(datesFrom('2027-01-12', weekly, new Set(), weekly[1])).toEqual([
    '2027-01-05',
    '2027-01-12',
  ])
})

test('a title comes from a pattern', () => {
  const item = { puzzle: { ...puzzle, title: '$& {n}', date: '2027-01-04' } }
  expect(titleFrom('{NNN} {weekday} {title} {constructor}', item, 7)).toBe(
    '007 Monday $& {n} {constructor}',
  )
})

test('the next volume keeps the designs, and nothing that is one volume’s', () => {
  const book = { isbn: '1', coverBoards: '3', coverDesign: 'poster' }
  const details = {
    title: 'Crowns, Volume 9',
    book,
    editions: [{ ...book, edition: 'Large' }],
    earlier: ['a'],
    site: { accent: '#000000' },
  }
  expect(nextVolume(details, ['b'])).toEqual({
    title: 'Crowns, Volume 10',
    book: { coverDesign: 'poster', volume: '10' },
    editions: [{ coverDesign: 'poster', volume: '10', edition: 'Large' }],
    site: details.site,
    earlier: ['a', 'b'],
  })
  const titles = ['100 Puzzles', 'Sudoku 9x9', 'March 2027', 'Book 2: 200 Puzzles']
  expect(titles.map((title) => nextVolume({ title }, []).title)).toEqual(
    titles.with(3, 'Book 3: 200 Puzzles'),
  )
})
