#!/usr/bin/env node
import { Command, CommanderError } from 'commander'
import { CONTENDERS } from '@shared/lab/contenders'
import { messageOf } from '@shared/words'
import { description, version } from '../../package.json'
import {
  engineList,
  engineOption,
  enginePair,
  imageTarget,
  jsonOption,
  kindOption,
  presolveOption,
  timeoutOption,
  wholeNumberFrom,
} from './options'
import { BAD_INPUT, endQuietlyWhenOutputCloses, failWith, NOT_MET } from './output'

const program = new Command('regent')
  .description(description)
  .version(version)
  .showHelpAfterError('Add --help to see the options.')
  .exitOverride()
  .addHelpText(
    'after',
    '\nExit status: 0 success; 1 a puzzle is not unique or a request could not be met;\n2 unreadable input or a wrong call.',
  )

const fileCommand = (name: string, summary: string) =>
  program
    .command(name)
    .description(summary)
    .argument('<file...>', 'files in any readable format, or - for standard input')
    .addOption(kindOption())

const solvingCommand = (name: string, summary: string) =>
  fileCommand(name, summary)
    .addOption(engineOption())
    .addOption(presolveOption())
    .addOption(timeoutOption())
    .addOption(jsonOption())

// Each command's code is imported only when it runs, to keep start-up quick.
solvingCommand('check', 'say whether each puzzle has exactly one solution')
  .option('--limit <n>', 'stop counting at this many solutions', wholeNumberFrom(1), 2)
  .action(async (files, flags) => (await import('./check')).check(files, flags))

solvingCommand('solve', 'draw each board with its solution').action(async (files, flags) =>
  (await import('./check')).solve(files, flags),
)

fileCommand('bench', 'time the engines against each other, and check that they agree')
  .option('--engines <a,b,…>', `all, or any of ${CONTENDERS.join(', ')}`, engineList)
  .addOption(presolveOption())
  .option('--repeats <n>', 'runs of each engine on each puzzle', wholeNumberFrom(1), 3)
  .addOption(timeoutOption(5))
  .option('--compare <a,b>', 'also give the percentage difference of a from b', enginePair)
  .addOption(jsonOption())
  .option('-o, --output <file>', 'write every run and the tables as JSON')
  .option('--csv <file>', 'write the table of times as CSV')
  .option('--runs-csv <file>', 'write every run as CSV')
  .option('--chart <file>', 'draw time against size, as .svg or .png', imageTarget)
  .option('--compare-chart <file>', 'draw the difference, as .svg or .png', imageTarget)
  .action(async (files, flags) => (await import('./bench')).bench(files, flags))

program
  .command('studio')
  .description('open the window')
  .argument('[file]', 'a pack, or puzzles in any readable format')
  .action(async (file) => (await import('./studio')).studio(file))

endQuietlyWhenOutputCloses()

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) failWith(NOT_MET, messageOf(error))
  else if (error.exitCode !== 0) failWith(BAD_INPUT)
})
