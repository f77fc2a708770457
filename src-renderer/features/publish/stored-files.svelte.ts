import type { Face } from '@shared/publish/face'
import { bytesOf } from '@shared/publish/illustration'

/** Something that a pack keeps, ready to draw. One that is damaged is left out. Make it in a component. */
export class Loaded<Stored, Ready> {
  ready = $state.raw<Ready>()

  constructor(storedOf: () => Stored, load: (stored: Stored) => Promise<Ready>) {
    const stored = $derived(storedOf())
    $effect(() => {
      const wanted = stored
      const show = (ready?: Ready) => wanted === stored && (this.ready = ready)
      load(wanted).then(show, () => show())
    })
  }
}

export const loadPicture = async (url: string): Promise<ImageBitmap> =>
  createImageBitmap(new Blob([bytesOf(url.slice(url.indexOf(',') + 1))]))

export async function loadFace(face: Face | null): Promise<FontFace | null> {
  const font = face && (await new FontFace(face.family, bytesOf(face.data)).load())
  if (font) document.fonts.add(font)
  return font
}
