import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { CLI } from '../test/support/cli'
import { figure, report } from './report'

const BOARDS = { queens: 9, kenken: 6, sudoku: 9, pipes: 12 }
const EACH = 125

const EXPORTS = [
  { work: 'PDF book', name: 'book.pdf', flags: [], most: 10 },
  { work: 'PDF book in black and white', name: 'grey.pdf', flags: ['--monochrome'], most: 10 },
  { work: 'playable page', name: 'page.html', flags: [] },
  { work: 'zip of SVG', name: 'svg.zip', flags: ['--images', 'svg'], most: 30 },
  { work: 'zip of PNG', name: 'png.zip', flags: [], most: 30 },
]

const regent = (...args: string[]) =>
  execFileSync(process.execPath, [CLI, ...args], { stdio: 'pipe' })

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
  } finally {
    rmSync(folder, { recursive: true })
  }
}
