import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { spawnSync } from 'node:child_process'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { range } from '@shared/base/lists'
import { CLI } from '../test/support/cli'
import { linesOf, middleRun, regent } from './programs'
import { figure, report, time } from './report'

const MOST_MB = 200

/** Loaded before the command, to report its peak memory in kilobytes. */
const PRINT_PEAK_MEMORY = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`

function streamed(file: string, count: number, isPiped: boolean) {
  const args = ['--import', PRINT_PEAK_MEMORY, CLI, 'check', isPiped ? '-' : file, '--json']
  const output = openSync(`${file}.out`, 'w')
  const input = isPiped ? readFileSync(file) : ''
  const started = performance.now()
  const { stderr } = spawnSync(process.execPath, args, { input, stdio: ['pipe', output, 'pipe'] })
  const ms = performance.now() - started
  closeSync(output)
  if (linesOf(readFileSync(`${file}.out`, 'utf8')).length !== count) throw new Error(`${stderr}`)
  return { ms, mb: Number(stderr) / 1024 }
}

export function commandLine(): void {
  const folder = mkdtempSync(join(tmpdir(), 'regent-bench-'))
  const boards = linesOf(
    regent(...'generate queens --size 10 --count 200 --seed 1'.split(' ')).stdout,
  )
  const fileOf = (count: number) => {
    const path = join(folder, `${count}.jsonl`)
    writeFileSync(
      path,
      range(count)
        .map((i) => `${boards[i % boards.length]}\n`)
        .join(''),
    )
    return path
  }
  try {
    const one = fileOf(1)
    const start = middleRun(() => regent('check', one), 11).ms
    report('Starting and checking one puzzle', time(start), time(150), start <= 150)

    const many = fileOf(100_000)
    const [fromFile, piped] = [false, true].map((isPiped) => streamed(many, 100_000, isPiped))
    for (const [source, { ms, mb }] of [
      ['a file', fromFile],
      ['a pipe', piped],
    ] as const) {
      const measured = `${figure(mb)} MB, ${time(ms)}`
      report(`Checking 100,000 from ${source}`, measured, `${MOST_MB} MB`, mb < MOST_MB)
    }
    const growth = fromFile.ms / streamed(fileOf(10_000), 10_000, false).ms
    report('100,000 against 10,000', `${figure(growth)}× the time`, 'about 10×', growth <= 12)
  } finally {
    rmSync(folder, { recursive: true })
  }
}
