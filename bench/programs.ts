import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { CLI } from '../test/support/cli'

/** Debian keeps sgt-puzzles in /usr/games, which is not always on the path. */
const FOLDERS = [...(process.env.PATH ?? '').split(delimiter), '/usr/games']

export const findProgram = (name: string): string | undefined =>
  FOLDERS.map((folder) => join(folder, name)).find(existsSync)

/** Runs a program to its end. `ms` is the whole process, by the clock. */
export function timed(program: string, args: string[], input = '') {
  const started = performance.now()
  const { stdout, stderr, error } = spawnSync(program, args, {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  })
  if (error) throw error
  return { stdout, stderr, ms: performance.now() - started }
}

export const regent = (...args: string[]) => timed(process.execPath, [CLI, ...args])

export const linesOf = (text: string): string[] => text.split('\n').filter(Boolean)

/** The middle of several runs. */
export const middleRun = <T extends { ms: number }>(run: () => T, runs = 3): T =>
  Array.from({ length: runs }, run).sort((a, b) => a.ms - b.ms)[runs >> 1]
