import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { sum } from '@shared/base/lists'
import { CLI } from '../test/support/cli'
import { figure, report } from './report'

const BOARDS = { queens: 9, kenken: 6, sudoku: 9, pipes: 12 }
const EACH = 125
const PNG_SECONDS = 25

const EXPORTS = [
  { work: 'PDF book', name: 'book.pdf', flags: [], most: 10 },
  { work: 'PDF book in black and white', name: 'grey.pdf', flags: ['--monochrome'], most: 10 },
  { work: 'playable page', name: 'page.html', flags: [] },
  { work: 'zip of SVG', name: 'svg.zip', flags: ['--images', 'svg'], most: 3 },
]

const regent = (...args: string[]) =>
  execFileSync(process.execPath, [CLI, ...args], { stdio: 'pipe' })

/** By the shell's `times`, whose last line is the user and system time of its children. */
function processorSeconds(...args: string[]): number {
  const script = '"$@" >/dev/null 2>&1 && times'
  const output = execFileSync('sh', ['-c', script, 'sh', process.execPath, CLI, ...args], {
    encoding: 'utf8',
  })
  return sum(
    [...output.matchAll(/(\d+)m([\d.]+)s/g)].map(
      ([, minutes, seconds]) => 60 * Number(minutes) + Number(seconds),
    ),
  )
}

/** Times the whole command: start-up, proving and grading every puzzle, drawing and writing. */
export function publish(): void {
  const folder = mkdtempSync(join(tmpdir(), 'regent-'))
  try {
    const files = Object.entries(BOARDS).map(([kind, size]) => {
      const file = join(folder, `${kind}.jsonl`)
      regent('generate', kind, `--size=${size}`, `--count=${EACH}`, '--seed=1', '-o', file)
      return file
    })
    for (const { work, name, flags, most } of EXPORTS) {
      const started = performance.now()
      regent('export', ...files, '-o', join(folder, name), ...flags)
      const seconds = (performance.now() - started) / 1000
      const megabytes = statSync(join(folder, name)).size / 2 ** 20
      report(
        `${EACH * files.length} mixed puzzles to a ${work}, with preflight`,
        `${figure(seconds)} s, ${figure(megabytes)} MB`,
        most ? `under ${most} s` : undefined,
        seconds < (most ?? 0),
      )
    }
    const used = processorSeconds('export', ...files, ...files, '-o', join(folder, 'png.zip'))
    const work = `${2 * EACH * files.length} mixed puzzles to a zip of PNG, with preflight`
    report(
      work,
      `${figure(used)} s of processor time`,
      `under ${PNG_SECONDS} s`,
      used < PNG_SECONDS,
    )
  } finally {
    rmSync(folder, { recursive: true })
  }
}
