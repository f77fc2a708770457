import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { NOTICES_FILE } from '../src-shared/publish/notices'

/** As Vite's `build.license` lists them. */
interface Notice {
  name: string
  version?: string
  identifier?: string
  text?: string
}

/** Makes a build list the packages that it bundled, for `writeNotices`. */
export const license = { fileName: 'licenses.json' }

const read = (...path: string[]) => readFileSync(join(...path), 'utf8')

function bundledIn(build: string, prefix = ''): Notice[] {
  const list = join('out', build, prefix + license.fileName)
  const notices = JSON.parse(read(list)) as Notice[]
  rmSync(list)
  return notices
}

function installedIn(folder: string): Notice {
  const { name, version, license } = JSON.parse(read(folder, 'package.json'))
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => read(folder, file))
  return { name, version, identifier: license, text: texts.join('\n') }
}

/** What the desktop app carries unbundled. */
function runtimeDependencies(): Notice[] {
  const locked: Record<string, { dev?: boolean }> = JSON.parse(read('package-lock.json')).packages
  return Object.keys(locked)
    .filter((folder) => folder && !locked[folder].dev && existsSync(folder))
    .map(installedIn)
}

const headingOf = ({ name, version, identifier }: Notice) =>
  [name, version, identifier && `(${identifier})`].filter(Boolean).join(' ')

/** A package of one platform's binary, `name-linux-x64` say, is under the licence of `name`. */
function textOf(notice: Notice, all: Notice[]): string {
  const isParent = ({ name, version }: Notice) =>
    notice.name.startsWith(`${name}-`) && version === notice.version
  const text = notice.text || all.find(isParent)?.text
  if (!text) throw new Error(`${notice.name} is shipped, but has no licence text`)
  return text.replaceAll('\r\n', '\n').trim()
}

/** Packages with the same text share one copy of it. */
function formatted(introduction: string, notices: Notice[]): string {
  const byText = new Map<string, Set<string>>()
  for (const notice of notices.toSorted((a, b) => a.name.localeCompare(b.name, 'en'))) {
    const text = textOf(notice, notices)
    byText.set(text, (byText.get(text) ?? new Set<string>()).add(headingOf(notice)))
  }
  const sections = [...byText].map(([text, headings]) => `${[...headings].join('\n')}\n\n${text}`)
  return `${[introduction, ...sections].join(`\n\n${'='.repeat(32)}\n\n`)}\n`
}

/** Call when every build is done. */
export function writeNotices(): void {
  const font = {
    name: 'Inter and the cover fonts',
    identifier: 'OFL-1.1',
    text: read('resources/fonts/OFL.txt'),
  }
  const inPage = [
    installedIn('.'),
    font,
    ...bundledIn('page', 'page-'),
    ...bundledIn('page', 'hints-'),
  ]
  const inProgram = [
    ...inPage,
    ...['main', 'preload', 'renderer'].flatMap((build) => bundledIn(build)),
    ...runtimeDependencies(),
    // The copy of CP-SAT has these built in.
    ...['or-tools-wasm', 'protobufjs'].map((name) => installedIn(`node_modules/${name}`)),
    // The version that runs is not always the one that npm installed.
    { ...installedIn('node_modules/electron'), version: undefined },
  ]
  const forPage =
    'This page is made with the software below. These licences do not cover its puzzles.'
  const forProgram =
    'Regent is made with the software below.\n' +
    'The notices of Chromium and Node.js come with Electron, in LICENSES.chromium.html.'
  writeFileSync(join('out', 'page', NOTICES_FILE), formatted(forPage, inPage))
  writeFileSync(join('out', NOTICES_FILE), formatted(forProgram, inProgram))
}
