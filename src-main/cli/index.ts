#!/usr/bin/env node
import { Command, CommanderError } from 'commander'
import { messageOf } from '@shared/words'
import { description, version } from '../../package.json'
import { check, solve } from './check'
import { engineOption, FILES, jsonOption, timeoutOption, wholeNumberFrom } from './options'
import { BAD_INPUT, endQuietlyWhenOutputCloses, failWith, NOT_MET } from './output'
import { studio } from './studio'

const program = new Command('regent')
  .description(description)
  .version(version)
  .showHelpAfterError('Add --help to see the options.')
  .exitOverride()
  .addHelpText(
    'after',
    '\nExit status: 0 success; 1 a puzzle is not unique or a request could not be met;\n2 unreadable input or a wrong call.',
  )

program
  .command('check')
  .description('say whether each puzzle has exactly one solution')
  .argument(...FILES)
  .addOption(engineOption())
  .option('--limit <n>', 'stop counting at this many solutions', wholeNumberFrom(1), 2)
  .addOption(timeoutOption())
  .addOption(jsonOption())
  .action(check)

program
  .command('solve')
  .description('draw each board with its solution')
  .argument(...FILES)
  .addOption(engineOption())
  .addOption(timeoutOption())
  .addOption(jsonOption())
  .action(solve)

program
  .command('studio')
  .description('open the window')
  .argument('[file]', 'a pack, or puzzles in any readable format')
  .action(studio)

endQuietlyWhenOutputCloses()

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) failWith(NOT_MET, messageOf(error))
  else if (error.exitCode !== 0) failWith(BAD_INPUT)
})
