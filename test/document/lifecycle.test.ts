import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { range } from '@shared/lists'
import { Random } from '@shared/random'
import { Simulation } from './simulation'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

test('in any order of events no edit is lost, and no file is written unasked', async () => {
  let kept = 0
  for (const run of range(150)) {
    const random = new Random(process.env.SEED ?? 1, run)
    const simulation = new Simulation(random)
    for (const turn of range(60)) {
      simulation.act()
      await vi.advanceTimersByTimeAsync(random.pick([0, 3, 30, 150, 900, 4000]))
      expect(simulation.check(), `run ${run}, turn ${turn}`).toEqual([])
    }
    // Once the disk recovers, everything reaches it with no further edit.
    simulation.failureRate = 0
    await vi.runAllTimersAsync()
    expect(simulation.check({ stored: true }), `run ${run}`).toEqual([])
    kept += simulation.owed.size
  }
  expect(kept).toBeGreaterThan(300)
})
