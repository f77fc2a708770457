import { readFileSync, writeFileSync } from 'node:fs'
import { create, type Font } from 'fontkit'
import { FONT_FILES } from '../src-main/publish/font-files'

const [first, ...others] = Object.values(FONT_FILES).map(
  (file) => create(readFileSync(file)) as Font,
)

const runs: number[][] = []
for (const point of first.characterSet.toSorted((a, b) => a - b)) {
  if (![first, ...others].every((font) => font.hasGlyphForCodePoint(point))) continue
  const last = runs.at(-1)
  if (last?.at(-1) === point - 1) last[1] = point
  else runs.push([point])
}

const ranges = runs.map((run) => run.map((point) => `\\u{${point.toString(16)}}`).join('-'))
writeFileSync('src-shared/publish/font-coverage.json', `${JSON.stringify(ranges.join(''))}\n`)
