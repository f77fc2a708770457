export { readPuzzles, writePuzzles } from './registry'
export { linkOf, plainTextOf } from './sharing'
export { readStarter } from './starter'
