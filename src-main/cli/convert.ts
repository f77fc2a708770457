import { parse } from 'node:path'
import type { TextFormat } from '@shared/puzzles/format-names'
import type { ReadOptions } from '@main/formats/format'
import { runInline } from '@main/jobs/inline'
import { writtenTo } from '@main/storage/earlier-paths'
import { writeWhole } from '@main/storage/writing'
import { readPack } from './input'
import { print } from './output'

interface ConvertFlags extends ReadOptions {
  to: TextFormat
  output?: string
}

export async function convert(files: string[], flags: ConvertFlags): Promise<void> {
  const pack = await readPack(files, flags, parse(flags.output ?? 'Puzzles').name)
  if (!pack) return
  const text = await runInline('write', {
    format: flags.to,
    pack: writtenTo(flags.output ?? '-', pack),
  })
  if (flags.output) await writeWhole(flags.output, text)
  else if (text) await print(text.replace(/\n$/, ''))
}
