import { GlobalFonts } from 'canvas'
import { FONT_FAMILY, type Pen } from '@shared/draw/scene'
import { resourceFile } from '../paths'

export const FONT_FILES = ['Inter-Regular.ttf', 'Inter-SemiBold.ttf'].map((name) =>
  resourceFile('fonts', name),
)

let hasFonts = false

/** Readies one of the canvas package's contexts for the painter. */
export function penOf(context: object): Pen {
  if (!hasFonts) for (const file of FONT_FILES) GlobalFonts.registerFromPath(file, FONT_FAMILY)
  hasFonts = true
  return context as Pen
}
