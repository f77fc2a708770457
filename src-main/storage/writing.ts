import {
  access,
  constants,
  mkdtemp,
  readlink,
  realpath,
  rmdir,
  stat,
  writeFile,
} from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { Readable } from 'node:stream'
import { causeOf, nullIfMissing } from './files'

/** Renaming ignores a file's own permissions, and so does root, so they are read here. */
export async function isReadOnly(path: string): Promise<boolean> {
  const found = await stat(path).catch(() => null)
  if (!found) return false
  const isDenied = await access(path, constants.W_OK).then(
    () => false,
    () => true,
  )
  return isDenied || (found.mode & 0o222) === 0
}

/** Where a link leads, even if nothing is there yet. The folder that it names must exist. */
async function followLinks(path: string): Promise<string> {
  const link = await readlink(path).catch(() => null)
  if (link === null) return path
  const target = resolve(await realpath(dirname(path)), link)
  await stat(dirname(target))
  return followLinks(target)
}

/** The file to replace, or null for a device or a pipe, which a rename would do away with. */
async function fileToReplace(path: string): Promise<string | null> {
  const existing = await stat(path).catch(nullIfMissing)
  if (existing?.isDirectory()) throw new Error('it is a folder')
  if (existing && !existing.isFile()) return null
  if (await isReadOnly(path)) throw new Error('it is read-only')
  return followLinks(path)
}

async function nearestFolder(path: string): Promise<string> {
  const folder = dirname(resolve(path))
  return (await stat(folder).catch(nullIfMissing)) ? folder : nearestFolder(folder)
}

const failure = (path: string, cause: unknown) =>
  new Error(`Could not write ${path}: ${causeOf(cause)}`, { cause })

/** Fails now, as `writeWhole` would after long work. It leaves nothing behind. */
export async function checkWritable(path: string): Promise<void> {
  try {
    const file = await fileToReplace(path)
    if (file) await rmdir(await mkdtemp(join(await nearestFolder(file), '.regent-')))
  } catch (error) {
    throw failure(path, error)
  }
}

/** The file ends up with either all of its old content or all of the new. */
export async function writeWhole(path: string, data: string | Uint8Array): Promise<void> {
  try {
    const file = await fileToReplace(path)
    if (!file) return await writeFile(path, data)
    // Loaded late, because it listens for signals.
    const atomically = await import('atomically')
    // Only as a stream does it go on after a short write, and so learn that the disk is full.
    await atomically.writeFile(file, Readable.from([data]), { timeout: 1000 })
  } catch (error) {
    throw failure(path, error)
  }
}
