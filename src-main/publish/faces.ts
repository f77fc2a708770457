import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { parse } from 'opentype.js'
import { groupBy, range } from '@shared/base/lists'
import { BUNDLED_FACES, MAX_FONT_BYTES, type Face, type Widths } from '@shared/publish/face'
import { resourceFile } from '@main/system/paths'
import { registerFace } from './canvas'

/** The bits of a font's `fsType` that say how it may be embedded, and their value if it may not. */
const EMBEDDING = { bits: 0xf, forbidden: 2 }

function opened(file: Buffer) {
  try {
    // Every outline is read, so a file that is cut short fails here.
    const font = parse(new Uint8Array(file).buffer)
    const glyphs = range(font.glyphs.length).map((index) => font.glyphs.get(index))
    const alike = groupBy(
      glyphs.filter(({ path, unicodes }) => path && unicodes.length > 0),
      ({ advanceWidth = 0 }) => Math.ceil((1000 * advanceWidth) / font.unitsPerEm),
    )
    const widths = [...alike].map(([width, some]) => [
      width,
      some.map(({ unicodes }) => String.fromCodePoint(...unicodes)).join(''),
    ])
    return {
      name: font.getEnglishName('fullName'),
      widths: Object.fromEntries(widths) as Widths,
      mayEmbed: (font.tables.os2?.fsType & EMBEDDING.bits) !== EMBEDDING.forbidden,
    }
  } catch {
    throw new Error('it is damaged, or is not a .ttf, .otf or .woff font')
  }
}

/** A font file, or a bundled face by its name. Throws the reason if it cannot be embedded. */
export async function readFace(source: Uint8Array | keyof typeof BUNDLED_FACES): Promise<Face> {
  const file =
    typeof source === 'string'
      ? await readFile(resourceFile('fonts', `${source}.ttf`))
      : Buffer.from(source)
  if (file.length > MAX_FONT_BYTES)
    throw new Error(`it is larger than the limit of ${MAX_FONT_BYTES / 2 ** 20} MB`)
  const { name, widths, mayEmbed } = opened(file)
  if (!mayEmbed) throw new Error('its licence does not let it be embedded in a file')
  const face = {
    name: typeof source === 'string' ? BUNDLED_FACES[source] : name || 'Your font',
    family: `Face${createHash('sha256').update(file).digest('hex').slice(0, 12)}`,
    data: file.toString('base64'),
    widths,
  }
  registerFace(face)
  return face
}
