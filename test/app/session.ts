import { readFileSync, rmSync, existsSync } from 'node:fs'
import { expect, onTestFinished } from 'vitest'
import { scratch } from '../support/scratch'
import { launchStudio } from '../support/studio'

export const packOf = (...puzzles) => ({
  format: 'regent-pack',
  version: 1,
  title: 'Test',
  puzzles,
})

/** A studio for one test, which fails if the page logs an error. */
export async function openStudio({ puzzles = null, files = scratch(), ...options } = {}) {
  const file = puzzles ? files.write('start.regent', packOf(...puzzles)) : options.file
  const studio = await launchStudio(files.path('profile'), { ...options, file })
  onTestFinished(async () => {
    await studio.kill()
    expect(studio.errors).toEqual([])
  })

  /** Runs an action that asks for a file name, and returns what it wrote. */
  async function written(name, action) {
    const path = files.path(name)
    rmSync(path, { force: true })
    await studio.answerFileDialogs(path)
    await action()
    await expect.poll(() => existsSync(path)).toBe(true)
    return readFileSync(path)
  }

  async function puzzlesInPack() {
    const text = await written('now.regent', () => studio.menu('exportRegent'))
    return JSON.parse(text.toString()).puzzles
  }

  const expectVerdict = (verdict) => expect.poll(studio.verdict).toBe(verdict)

  return { ...studio, files, written, puzzlesInPack, expectVerdict }
}
