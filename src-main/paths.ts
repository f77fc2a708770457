import { join } from 'node:path'

/** These hold for the built program, whose modules all sit in out/main. */
const fromRoot = (...parts: string[]) => join(import.meta.dirname, '..', '..', ...parts)

export const PROJECT_ROOT = fromRoot()
export const builtFile = (...parts: string[]): string => fromRoot('out', ...parts)
export const resourceFile = (...parts: string[]): string => fromRoot('resources', ...parts)
