import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { range } from '@shared/base/lists'
import { jsonLines, regent } from '../test/support/cli'
import { report, time } from './report'

const EARLIER = 100_000

/** The whole of `export --avoid`, which must find that the last earlier puzzle has come again. */
export function series(): void {
  const folder = mkdtempSync(join(tmpdir(), 'regent-'))
  try {
    for (const kind of ['queens', 'sudoku']) {
      const [last, ...others] = regent([
        'generate',
        kind,
        '--size=9',
        '--count=200',
        '--seed=1',
      ]).json()
      const earlier = join(folder, 'earlier.jsonl')
      writeFileSync(
        earlier,
        jsonLines([...range(EARLIER - 1).map((i) => others[i % others.length]), last]),
      )
      const started = performance.now()
      const { stderr } = regent(
        ['export', '-', '--avoid', earlier, '-o', join(folder, 'feed.json')],
        [last],
      )
      const ms = performance.now() - started
      if (!stderr.includes(`puzzle ${EARLIER} of`))
        throw new Error(`The repeat was missed: ${stderr}`)
      report(`A 9×9 ${kind} against 100,000 earlier ones`, time(ms), 'under 10 s', ms < 10_000)
    }
  } finally {
    rmSync(folder, { recursive: true })
  }
}
