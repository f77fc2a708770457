import { join } from 'node:path'

/** This file is two folders below the root, and so is every built module. */
const fromRoot = (...parts: string[]) => join(import.meta.dirname, '..', '..', ...parts)

export const PROJECT_ROOT = fromRoot()
export const builtFile = (...parts: string[]): string => fromRoot('out', ...parts)
export const resourceFile = (...parts: string[]): string => fromRoot('resources', ...parts)
