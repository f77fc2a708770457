#!/usr/bin/env node
import { Argument, Command, CommanderError, Option } from 'commander'
import { listed, messageOf } from '@shared/base/words'
import { TONE_NAMES } from '@shared/draw/tones'
import { KIND_NAMES } from '@shared/kinds'
import { CONTENDERS } from '@shared/lab/contenders'
import { BUNDLED_FACES } from '@shared/publish/face'
import {
  ART_SPANS,
  CHAPTERS,
  COVER_DESIGNS,
  IMAGE_NAMES,
  IMAGE_SIZES,
  LAYOUTS,
  STORED,
} from '@shared/publish/options'
import { PAPERS } from '@shared/publish/print-rules'
import { IMAGE_FORMATS, TEXT_FORMAT_NAMES } from '@shared/puzzles/format-names'
import { DIFFICULTIES } from '@shared/puzzles/logic'
import { GROUND_NAMES } from '@shared/puzzles/looks'
import { PICTURE_USES } from '@shared/puzzles/picture'
import { ENGINE_NAMES } from '@shared/puzzles/verdict'
import { description, version } from '../../package.json'
import {
  boardSize,
  choice,
  colourCode,
  demandFlags,
  engineList,
  enginePair,
  generatorFlags,
  lastDay,
  oppositeFlags,
  pathEnding,
  presolveOption,
  puzzlesPerPage,
  repeatable,
  sizeList,
  timeoutOption,
  trimSize,
  typedFlags,
  upToOption,
  wholeNumberFrom,
} from './options'
import { BAD_INPUT, endQuietlyWhenOutputCloses, failWith, NOT_MET, WrongCall } from './output'

const program = new Command('regent')
  .description(description)
  .version(version)
  .showHelpAfterError('Add --help to see the options.')
  .exitOverride()
  .addHelpText(
    'after',
    '\nExit status: 0 success; 1 a puzzle is not unique or a request could not be met;\n2 unreadable input or a wrong call.',
  )

const ENGINES = [...ENGINE_NAMES, 'all']
const JSON_HELP = 'print one JSON line per puzzle'

const fileCommand = (name: string, summary: string, files = '<file...>') =>
  program
    .command(name)
    .description(summary)
    .argument(files, 'files in any readable format, or - for standard input')
    .addOption(
      choice(
        '--kind <kind>',
        'what to read a text as, if it could be more than one kind',
        KIND_NAMES,
      ),
    )

const solvingCommand = (name: string, summary: string) =>
  fileCommand(name, summary)
    .addOption(
      choice('--engine <engine>', 'the solver to use, or all to cross-check them', ENGINES).default(
        'auto',
      ),
    )
    .addOption(presolveOption())
    .addOption(timeoutOption())
    .option('--json', JSON_HELP)

// Each command's code is imported only when it runs, to keep start-up quick.
solvingCommand('check', 'say whether each puzzle has exactly one solution')
  .option('--limit <n>', 'stop counting at this many solutions', wholeNumberFrom(1), 2)
  .action(async (input, flags) => (await import('./commands')).check(input, flags))

solvingCommand('solve', 'draw each board with its solution').action(async (input, flags) =>
  (await import('./commands')).solve(input, flags),
)

fileCommand('grade', 'rate each puzzle by the human techniques that it needs')
  .option('--steps', 'list the steps too')
  .addOption(upToOption())
  .addOption(timeoutOption())
  .option('--json', JSON_HELP)
  .action(async (input, flags) => (await import('./commands')).grade(input, flags))

fileCommand('explain', 'show where each puzzle is ambiguous, or why it is impossible')
  .addOption(timeoutOption())
  .option('--json', JSON_HELP)
  .action(async (input, flags) => (await import('./commands')).explain(input, flags))

const repairCommand = fileCommand(
  'repair',
  'make each puzzle unique with as few changes as can be found',
)
  .option('--seed <seed>', 'the same seed gives the same repairs', '1')
  .addOption(choice('--difficulty <level>', 'finish a draft at this difficulty', DIFFICULTIES))
  .addOption(choice('--style <name>', 'finish a draft with this ground', GROUND_NAMES))
  .addOption(choice('--palette <name>', 'finish a draft in these colours', TONE_NAMES))
  .addOption(timeoutOption())
  .option('--json', JSON_HELP)
  .action(async (input, flags) => (await import('./commands')).repair(input, flags))
for (const flag of demandFlags()) repairCommand.addOption(flag)

const generateCommand = program
  .command('generate')
  .description('make unique puzzles, one JSON line each')
  .addArgument(new Argument('<kind>').choices(KIND_NAMES))
  .option('--size <n>', 'the side of the board, or WIDTHxHEIGHT; a picture needs none', boardSize)
  .option('--picture <file>', 'a PNG or JPEG file that the board is to look like')
  .addOption(choice('--picture-as <part>', 'picture; default: regions', PICTURE_USES))
  .addOption(repeatable('--drop <colour>', 'picture: leave out the nearest colour', colourCode))
  .addOption(choice('--palette <name>', 'picture: the colours of its ground', TONE_NAMES))
  .addHelpText('after', `\nWith a picture, --style is the ground: ${listed(GROUND_NAMES, 'or')}.`)
  .option('--rules <file>', 'custom: a JSON object with "fill" and "rules", such as a puzzle')
  .addOption(repeatable('--avoid <file>', 'make no duplicate of a puzzle in this file'))
  .option('--count <n>', 'how many to make', wholeNumberFrom(1), 1)
  .addOption(choice('--difficulty <level>', 'default: any that needs no search', DIFFICULTIES))
  .option('--seed <seed>', 'the same seed gives the same puzzles')
  .option('--first <i>', 'start at this puzzle of the seed’s run, from 0', wholeNumberFrom(0), 0)
  .option('--jobs <n>', 'threads to use (default: one for each core)', wholeNumberFrom(1))
  .option('-o, --output <file>', 'write a .regent pack or JSON lines')
  .action(async (kind, flags) =>
    (await import('./generate')).generate(kind, { ...flags, ...flags.size }),
  )
for (const flag of [...demandFlags(), ...generatorFlags()]) generateCommand.addOption(flag)

program
  .command('techniques')
  .description('list the techniques by which a kind is graded, easiest first')
  .addArgument(new Argument('<kind>').choices(KIND_NAMES))
  .option('--json', 'print one JSON line per technique')
  .action(async (input, flags) => (await import('./commands')).techniques(input, flags))

fileCommand('convert', 'write puzzles in another format')
  .addOption(new Option('--to <format>').choices(TEXT_FORMAT_NAMES).makeOptionMandatory())
  .option('-o, --output <file>', 'write here instead of to standard output')
  .action(async (input, flags) => (await import('./commands')).convert(input, flags))

const exporting = fileCommand(
  'export',
  'prove every puzzle, then make a book, a playable page or images',
)
  .requiredOption('-o, --output <file>', 'its ending picks .pdf, .html, .json, .zip, .png or .svg')
  .option('--force', 'export puzzles that are not unique or not finished too')
  .addOption(timeoutOption())
  .addOption(repeatable('--avoid <file>', 'a duplicate of a puzzle in this file is an error'))
  .option('--until <date>', 'leave out the puzzles that are dated later', lastDay)
  .option('--title <text>', 'default: the pack’s title, or the name of the output')
  .addOption(choice('--layout <layout>', '.pdf; default: book', LAYOUTS))
  .option('--answers-to <file>', '.pdf: put the answers in a file of their own', pathEnding('.pdf'))
  .option('--trim <size>', '.pdf: a4, letter, or a size such as 148x210mm', trimSize)
  .option('--per-page <n>', '.pdf: 1, 2, 4 or 6', puzzlesPerPage)
  .option('--large-print', '.pdf: no type under 16 pt')
  .option('--edition <name>', 'book: which of the pack’s; default: the first')
  .option('--isbn <isbn>', 'book: for the copyright page')
  .option('--author <name>', 'book: for the title page')
  .addOption(choice('--chapters <by>', 'book; default: named', Object.keys(CHAPTERS)))
  .option('--examples', 'book: a worked example with the rules of each kind')
  .option('--strategy', 'book: a chapter on the techniques that its puzzles use')
  .option('--rising', 'book: each chapter from its easiest puzzle to its hardest')
  .option('--rules-beside', '.pdf: each puzzle’s rules by its board')
  .option('--points', '.pdf: what each puzzle is worth')
  .option('--hints', 'book: pages of hints before the answers')
  .option(
    '--cover <file>',
    'book: also write a wrap-round .pdf, or the front as .png',
    pathEnding('.pdf', '.png'),
  )
  .addOption(choice('--paper <paper>', 'cover: for the spine', Object.keys(PAPERS)))
  .addOption(choice('--cover-design <name>', 'cover', Object.keys(COVER_DESIGNS)))
  .option('--cover-art <file>', 'cover: a PNG or JPEG picture, in place of a design')
  .addOption(choice('--cover-art-span <part>', 'cover; default: front', ART_SPANS))
  .option('--no-cover-words', 'cover: set no words over the artwork')
  .option(
    '--cover-font <font>',
    `cover: a font file, or ${listed(Object.values(BUNDLED_FACES), 'or')}`,
  )
  .option('--cover-boards <numbers>', 'cover: the puzzles to show, such as 3,12,7')
  .option('--no-cover-solved', 'cover: show the boards with nothing filled in')
  .option('--volume <text>', 'cover: a badge with this number')
  .option('--no-title-page', 'book: leave out the title page')
  .option('--no-rules', 'book: leave out the rules')
  .option('--no-difficulty', 'book: leave out the difficulties')
  .option('--no-page-numbers', 'book: leave out the page numbers')
  .option('--no-answers', 'book, zip: leave out the answers')
  .option('--logo <file>', 'page: a PNG or JPEG picture')
  .option('--accent <colour>', 'page: such as 0b7285', colourCode)
  .option('--address <url>', 'page: where it will be, for shared links')
  .option('--description <text>', 'page: under the title, and in a social preview')
  .option('--link-address <url>', 'page: a link at its foot')
  .option('--link-text <text>', 'page: what that link says')
  .option('--preview-to <file>', 'page: also write a social preview', pathEnding('.png'))
  .option('--monochrome', 'book, images: black and white')
  .option('--greys', 'book, images: black and white, with regions shaded in greys')
  .option('--trade-names', 'book, images: say KenKen instead of Calcudoku')
  .addOption(choice('--images <format>', 'zip; default: png', IMAGE_FORMATS))
  .addOption(choice('--image-names <by>', 'zip; default: number', IMAGE_NAMES))
  .option(
    '--image-size <pixels>',
    'images: the longer side',
    wholeNumberFrom(IMAGE_SIZES.min, IMAGE_SIZES.max),
  )
  .option('--solved', '.png, .svg: show the answers')
  .action(async (files, _, command) =>
    (await import('./export')).exportFiles(files, typedFlags(command)),
  )
// A pack may hold either choice, so each switch has its opposite.
for (const opposite of oppositeFlags(exporting, Object.keys(STORED))) exporting.addOption(opposite)

const imagePath = pathEnding('.svg', '.png')

fileCommand('bench', 'time the engines against each other, and check that they agree', '[file...]')
  .addOption(choice('--generate <kind>', 'also time generated puzzles of this kind', KIND_NAMES))
  .option('--sizes <a,b,…>', 'the sizes to generate', sizeList)
  .option('--count <n>', 'puzzles to generate at each size', wholeNumberFrom(1), 5)
  .option('--seed <seed>', 'the seed to generate from', '1')
  .option('--engines <a,b,…>', `all, or any of ${CONTENDERS.join(', ')}`, engineList)
  .addOption(presolveOption())
  .option('--repeats <n>', 'runs of each engine on each puzzle', wholeNumberFrom(1), 3)
  .addOption(timeoutOption(5))
  .option('--compare <a,b>', 'also give the percentage difference of a from b', enginePair)
  .option('--json', JSON_HELP)
  .option('-o, --output <file>', 'write every run and the tables as JSON')
  .option('--csv <file>', 'write the table of times as CSV')
  .option('--runs-csv <file>', 'write every run as CSV')
  .option('--chart <file>', 'draw time against size, as .svg or .png', imagePath)
  .option('--compare-chart <file>', 'draw the difference, as .svg or .png', imagePath)
  .action(async (files, flags) => (await import('./bench')).bench(files, flags))

program
  .command('sudoku')
  .description('make Sudokus by the density method')
  .addOption(choice('-r, --rank <rank>', 'the side of a box (default: 3)', ['2', '3', '4']))
  .addOption(
    choice('-d, --difficulty <level>', 'how many digits to remove', DIFFICULTIES).default('easy'),
  )
  .option('-c, --count <n>', 'how many to make', wholeNumberFrom(1), 1)
  .addOption(new Option('-o, --output <form>').choices(['json', 'html', 'none']).default('json'))
  .option('-v, --verbose', 'show the grid before and after, on standard error')
  .option('--starter <file>', 'the complete grid to shuffle')
  .option('--seed <seed>', 'the same seed gives the same puzzles')
  .action(async (flags) => (await import('./sudoku')).sudoku(flags))

program
  .command('studio')
  .description('open the window')
  .argument('[file]', 'a pack, or puzzles in any readable format')
  .action(async (file) => (await import('./studio')).studio(file))

endQuietlyWhenOutputCloses()

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError))
    failWith(error instanceof WrongCall ? BAD_INPUT : NOT_MET, messageOf(error))
  else if (error.exitCode !== 0) failWith(BAD_INPUT)
})
