import { fileURLToPath } from 'node:url'

const folder = (name: string) => fileURLToPath(new URL(name, import.meta.url))

export const alias = {
  '@shared': folder('src-shared'),
  '@main': folder('src-main'),
  '@renderer': folder('src-renderer'),
}
