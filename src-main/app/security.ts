import { readFile } from 'node:fs/promises'
import { extname } from 'node:path'
import { app, dialog, protocol, session } from 'electron'
import { NOTICES_FILE } from '@shared/publish/notices'
import { builtFile } from '@main/system/paths'

export const SCHEME = 'regent'
const ORIGIN = `${SCHEME}://studio/`
export const STUDIO_URL = `${ORIGIN}index.html`
export const NOTICES_URL = ORIGIN + NOTICES_FILE

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  // The hash of `display: contents;`, which the command palette's widgets have in their markup.
  "style-src-attr 'unsafe-hashes' 'sha256-iaOezIDcQIoxCULa6FBKKuLUu09R7kG+Mlu+JVfU3Rw='",
  "font-src 'self'",
  "img-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const CONTENT_TYPES: Record<string, string | undefined> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.ttf': 'font/ttf',
}

const served = async (file: string, type: string) =>
  new Response(await readFile(file), {
    headers: { 'Content-Type': type, 'Content-Security-Policy': CONTENT_POLICY },
  })

async function servePage({ url }: Request): Promise<Response> {
  if (url === NOTICES_URL) return served(builtFile(NOTICES_FILE), 'text/plain; charset=utf-8')
  const { pathname } = new URL(url)
  const type = CONTENT_TYPES[extname(pathname)]
  const isAsset = /^\/(assets\/)?[\w.-]+$/.test(pathname)
  if (!type || !isAsset) return new Response(null, { status: 404 })
  return served(builtFile('renderer', pathname), type)
}

/** An AppImage's start script turns the sandbox off, and says nothing, where the system blocks it. */
function warnOfDroppedSandbox(): void {
  if (!process.env.APPIMAGE || !app.commandLine.hasSwitch('no-sandbox')) return
  void dialog.showMessageBox({
    type: 'warning',
    message: 'Regent is running without Chromium’s sandbox',
    detail:
      'An AppImage does so where the system restricts user namespaces, as Ubuntu does from 24.04. ' +
      `To keep the sandbox, give ${process.env.APPIMAGE} an AppArmor profile that allows “userns”.`,
  })
}

/** Must run before the app is ready. */
export function restrictPages(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true } },
  ])
  app.once('ready', warnOfDroppedSandbox)
  app.on('web-contents-created', (_, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault())
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  })
}

/** The page may load its own files and nothing else. */
export function restrictSession(): void {
  const { defaultSession } = session
  protocol.handle(SCHEME, servePage)
  defaultSession.webRequest.onBeforeRequest(({ url }, decide) =>
    decide({ cancel: !url.startsWith(ORIGIN) && !url.startsWith('blob:') }),
  )
  defaultSession.setPermissionRequestHandler((_contents, _permission, decide) => decide(false))
  defaultSession.setPermissionCheckHandler(() => false)
  // The spell checker would download dictionaries.
  defaultSession.setSpellCheckerLanguages([])
  defaultSession.setSpellCheckerEnabled(false)
}
