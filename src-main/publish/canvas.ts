import { GlobalFonts } from 'canvas'
import { BOLD_FAMILY, FONT_FAMILY, type Pen } from '@shared/draw/scene'
import { resourceFile } from '../paths'

export const FONT_FILES = {
  [FONT_FAMILY]: resourceFile('fonts', 'Inter-Regular.ttf'),
  [BOLD_FAMILY]: resourceFile('fonts', 'Inter-SemiBold.ttf'),
}

let hasFonts = false

/** Readies one of the canvas package's contexts for the painter. */
export function penOf(context: object): Pen {
  for (const [family, file] of hasFonts ? [] : Object.entries(FONT_FILES)) {
    GlobalFonts.registerFromPath(file, family)
  }
  hasFonts = true
  return context as Pen
}
