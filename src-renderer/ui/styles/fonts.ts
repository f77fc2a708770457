import { BOLD_FAMILY, FONT_FAMILY } from '@shared/draw/scene'
import regular from '../../../resources/fonts/Inter-Regular.ttf'
import semiBold from '../../../resources/fonts/Inter-SemiBold.ttf'

/** A canvas does not redraw when a font arrives, so wait for this before drawing. */
export async function loadFonts(): Promise<void> {
  const faces = [
    new FontFace(FONT_FAMILY, `url(${regular})`),
    new FontFace(FONT_FAMILY, `url(${semiBold})`, { weight: '600' }),
    new FontFace(BOLD_FAMILY, `url(${semiBold})`),
  ]
  for (const face of await Promise.all(faces.map((face) => face.load()))) document.fonts.add(face)
}
