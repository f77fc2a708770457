import electron, { clipboard, nativeImage, type NativeImage } from 'electron'

/** Electron 41, which the launcher may fall back on, has only the older of the two calls. */
export async function copyPng(png: Buffer): Promise<void> {
  if ('writeImage' in clipboard) {
    const older = clipboard as { writeImage(image: NativeImage): void }
    return older.writeImage(nativeImage.createFromBuffer(png))
  }
  const blob = new Blob([new Uint8Array(png)], { type: 'image/png' })
  await clipboard.write([new electron.ClipboardItem({ [blob.type]: blob })])
}
