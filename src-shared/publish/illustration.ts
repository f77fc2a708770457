import { imageDimensionsFromData } from 'image-dimensions'
import { isCover, type PublishOptions } from './options'
import type { Size } from './trim'

/** The one picture that a file's pages show. Its `url` is empty if there is none. */
export const illustrationIn = (options: PublishOptions) =>
  options.part === 'preview'
    ? { url: options.logo, isGrey: false, name: 'The logo' }
    : isCover(options)
      ? { url: options.coverArt, isGrey: false, name: 'The cover’s artwork' }
      : {
          url: options.titlePage ? options.picture : '',
          isGrey: options.monochrome,
          name: 'The title page’s picture',
        }

export const bytesOf = (base64: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0))

/** Of a stored picture, whose header is near its start. Undefined if it is damaged. */
export function pixelsOf(url: string): Size | undefined {
  const head = /,([\w+/]{0,8192})/.exec(url)?.[1].replaceAll('_', '') ?? ''
  return imageDimensionsFromData(bytesOf(head.slice(0, head.length & ~3)))
}
