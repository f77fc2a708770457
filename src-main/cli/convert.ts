import { parse } from 'node:path'
import type { TextFormat } from '@shared/format-names'
import { writePuzzles } from '../formats'
import type { ReadOptions } from '../formats/format'
import { writeWhole } from '../storage/writing'
import { readPack } from './input'
import { print } from './output'

interface ConvertFlags extends ReadOptions {
  to: TextFormat
  output?: string
}

export async function convert(files: string[], flags: ConvertFlags): Promise<void> {
  const pack = await readPack(files, flags, parse(flags.output ?? 'Puzzles').name)
  if (!pack) return
  const text = writePuzzles(flags.to, pack)
  if (flags.output) await writeWhole(flags.output, text)
  else if (text) await print(text.replace(/\n$/, ''))
}
