import { expect, test } from 'vitest'
import { firstReport, watchReports } from '@main/app/first-report'

test('a report is handed over whether it comes before the question or during the wait', async () => {
  const report = watchReports(1)
  report('two solutions')
  report('a hundred')
  expect(await firstReport(1)).toBe('two solutions')

  const next = watchReports(2)
  const waiting = firstReport(2)
  next('unique')
  expect(await waiting).toBe('unique')
})

test('a slow job is not waited for, and its late report is never taken for the next one’s', async () => {
  const late = watchReports(3)
  expect(await firstReport(3)).toBeNull()
  watchReports(4)
  late('none')
  expect([await firstReport(3), await firstReport(4), await firstReport('4')]).toEqual([
    null,
    null,
    null,
  ])
})
