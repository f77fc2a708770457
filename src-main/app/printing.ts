import { BrowserWindow, session } from 'electron'
import type { Size } from '@shared/publish/trim'
import { SCHEME } from './security'

const ORIGIN = `${SCHEME}://print/`
const POLICY = "default-src 'none'; img-src 'self' data:; style-src 'unsafe-inline'"
const MICRONS_PER_POINT = 25_400 / 72

type Sheets = Size & { pages: string[] }

const documentOf = ({ width, height, pages }: Sheets) => `<!doctype html>
<style>
@page { size: ${width}pt ${height}pt; margin: 0 }
body { margin: 0 }
img { display: block; width: 100%; height: 100vh; object-fit: contain; break-inside: avoid }
</style>
${pages.map((_, i) => `<img src="${i}">`).join('')}`

function responseTo(url: string, sheets: Sheets): Response {
  const name = url.slice(ORIGIN.length)
  const [body, type] = name
    ? [sheets.pages[Number(name)], 'image/svg+xml']
    : [documentOf(sheets), 'text/html']
  const headers = {
    'Content-Type': type,
    'Content-Security-Policy': POLICY,
    'Cache-Control': 'no-store',
  }
  return new Response(body, { headers })
}

/** Offers the pages to the system's print dialog. False if the user cancels it. */
export async function print(sheets: Sheets): Promise<boolean> {
  const own = session.fromPartition('print')
  own.protocol.handle(SCHEME, ({ url }) => responseTo(url, sheets))
  const window = new BrowserWindow({
    show: false,
    webPreferences: { session: own, sandbox: true, javascript: false, spellcheck: false },
  })
  try {
    await window.loadURL(ORIGIN)
    const [width, height] = [sheets.width, sheets.height].map((side) =>
      Math.round(side * MICRONS_PER_POINT),
    )
    const options = { pageSize: { width, height }, margins: { marginType: 'none' } } as const
    return await new Promise((resolve, reject) =>
      window.webContents.print(options, (isSent, reason) =>
        isSent || /cancel/i.test(reason)
          ? resolve(isSent)
          : reject(new Error(`Could not print: ${reason}. A PDF can be exported instead.`)),
      ),
    )
  } finally {
    window.destroy()
    own.protocol.unhandle(SCHEME)
  }
}
