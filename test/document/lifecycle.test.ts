import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { PackFiles } from '@main/app/pack-files'
import { PackDocument } from '@renderer/document/document.svelte'
import { Lifecycle } from '@renderer/document/lifecycle.svelte'
import { range } from '@shared/base/lists'
import { Random } from '@shared/base/random'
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

describe('a read that never ends', () => {
  const never = () => new Promise(() => {})

  function started() {
    const [doc, sent] = [new PackDocument(), []]
    const answers = { askToSave: 'save', savePack: { token: 'a' } }
    const request = async (name) => (sent.push(name), answers[name])
    const lifecycle = new Lifecycle(doc, request, () => {})
    lifecycle.start({ pack: { title: 'A', puzzles: [] }, file: null })
    return { doc, sent, lifecycle }
  }

  test('of another pack gives way to Close, which saves what was typed meanwhile', async () => {
    const { doc, sent, lifecycle } = started()
    void lifecycle.replace(never)
    void lifecycle.replace(never)
    await vi.runAllTimersAsync()
    doc.editDetails({ title: 'B' })
    void lifecycle.close()
    await vi.runAllTimersAsync()
    expect(sent.filter((name) => name !== 'autosave')).toEqual([
      'askToSave',
      'savePack',
      'closeWindow',
    ])
  })

  test('of puzzles to add holds up one Close, and not a second', async () => {
    const { sent, lifecycle } = started()
    void lifecycle.editLater(never)
    void lifecycle.close()
    await vi.runAllTimersAsync()
    expect(sent).toEqual([])
    void lifecycle.close()
    await vi.runAllTimersAsync()
    expect(sent).toContain('closeWindow')
  })

  test('does not hold up a save', async () => {
    const write = vi.fn()
    const packs = new PackFiles({
      importer: { pack: never },
      disk: { write, read: async () => null, modifiedAt: async () => 0 },
      dialogs: { chooseTarget: async () => '/a.regent' },
      versions: { keep() {} },
      onUsed() {},
    })
    void packs.open('/stalled.regent')
    void packs.save({ pack: { title: 'A', puzzles: [] }, file: null })
    await vi.runAllTimersAsync()
    expect(write).toHaveBeenCalled()
  })
})
