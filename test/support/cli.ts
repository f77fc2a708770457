import { spawnSync } from 'node:child_process'
import { resolve } from 'node:path'

export const CLI = resolve(import.meta.dirname, '../../out/main/cli.js')

export const jsonLines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join('')

/** `input` is text, or puzzles to send as JSON lines. */
export function regent(args, input = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    input: typeof input === 'string' ? input : jsonLines(input),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  })
  const json = () =>
    stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line))
  return { status, stdout, stderr, json }
}
