import { readFileSync, writeFileSync } from 'node:fs'
import { create, type Font } from 'fontkit'
import { ascending, groupBy } from '../src-shared/base/lists'
import { FONT_FILES } from '../src-main/publish/canvas'

const fonts = Object.entries(FONT_FILES).map(
  ([family, file]) => [family, create(readFileSync(file)) as Font] as const,
)
const points = ascending(fonts[0][1].characterSet).filter((point) =>
  fonts.every(([, font]) => font.hasGlyphForCodePoint(point)),
)

/** The characters of each width, which is rounded up to thousandths of the type's size. */
function widthsOf(font: Font): string {
  const widthAt = (point: number) =>
    Math.ceil((1000 * font.glyphForCodePoint(point).advanceWidth) / font.unitsPerEm)
  const alike = [...groupBy(points, widthAt)]
  return JSON.stringify(
    Object.fromEntries(alike.map(([width, some]) => [width, String.fromCodePoint(...some)])),
  )
}

const entries = fonts.map(([family, font]) => `"${family}":${widthsOf(font)}`)
writeFileSync('src-shared/publish/font-widths.json', `{${entries.join(',\n')}}\n`)
