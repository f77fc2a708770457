import { readdir, readFile, rename, rm, stat } from 'node:fs/promises'
import { nullIfMissing } from './files'
import { isReadOnly, writeWhole } from './writing'

/** All that the studio does to the files that hold work. Tests put a slow, failing one in its place. */
export const DISK = {
  /** Null unless a plain file is there: a device or a pipe may never end. */
  async read(path: string): Promise<Buffer | null> {
    const found = await stat(path).catch(nullIfMissing)
    return found?.isFile() ? readFile(path) : null
  },
  write: writeWhole,
  rename: (from: string, to: string): Promise<void> => rename(from, to),
  remove: (path: string): Promise<void> => rm(path, { force: true }),
  list: async (folder: string): Promise<string[]> =>
    (await readdir(folder).catch(nullIfMissing)) ?? [],
  modifiedAt: async (path: string): Promise<number> => (await stat(path)).mtime.getTime(),
  isReadOnly,
}

export type Disk = typeof DISK
