import { readFileSync } from 'node:fs'
import { GlobalFonts } from 'canvas'
import type { Pen } from '@shared/draw/scene'
import type { Face } from '@shared/publish/face'
import { FONT_FILES } from './font-files'

let hasFonts = false

/** Readies one of the canvas package's contexts for the painter. */
export function penOf(context: object): Pen {
  for (const [family, file] of hasFonts ? [] : Object.entries(FONT_FILES)) {
    // Native code cannot open a path inside the packaged app's archive.
    GlobalFonts.register(readFileSync(file), family)
  }
  hasFonts = true
  return context as Pen
}

export function registerFace({ name, family, data }: Face): void {
  if (!GlobalFonts.has(family) && !GlobalFonts.register(Buffer.from(data, 'base64'), family))
    throw new Error(`${name} is damaged, or cannot be drawn; choose another font`)
}
