import { loadKinds } from '@main/kinds'
import { KIND_NAMES } from '@shared/kinds'
import { cpus, loadavg } from 'node:os'
import { coauthor } from './coauthor'
import { comfort } from './comfort'
import { commandLine } from './command-line'
import { cores, generators, insane } from './generators'
import { latency } from './latency'
import { logic } from './logic'
import { pictures } from './pictures'
import { publish } from './publish'
import { ruleChanges } from './rules'
import { series } from './series'
import { soFar } from './so-far'
import { genreGenerators, genreHelp, genres } from './genres'
import {
  kenken,
  killers,
  pipes,
  queens,
  stars,
  sudoku,
  unseenVariants,
  variants,
} from './uniqueness'

const SUITES: Record<string, () => unknown> = {
  queens,
  stars,
  kenken,
  sudoku,
  variants,
  'unseen-variants': unseenVariants,
  killers,
  pipes,
  genres,
  'genre-help': genreHelp,
  'genre-generators': genreGenerators,
  generators,
  insane,
  pictures,
  logic,
  cores,
  cli: commandLine,
  latency,
  'rule-changes': ruleChanges,
  'so-far': soFar,
  comfort,
  publish,
  series,
  coauthor,
}

// Node would parse these certificates at every start, though Regent never goes online.
delete process.env.NODE_EXTRA_CA_CERTS

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES)
const unknown = names.find((name) => !(name in SUITES))
if (unknown) throw new Error(`No suite "${unknown}". There are: ${Object.keys(SUITES).join(', ')}`)

console.log(
  `${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}, load ${loadavg()[0].toFixed(1)}\n`,
)
console.log('| Work | Measured | Target |\n| --- | --- | --- |')
await loadKinds(KIND_NAMES)
for (const name of names) await SUITES[name]()
