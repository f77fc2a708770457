import { cellName } from '@shared/grid'
import type { Puzzle } from '@shared/kinds'
import type { DigitBoard } from '@shared/kinds/digits/board'
import { kenkenBoard } from '@shared/kinds/kenken/rules'
import type { Pipes } from '@shared/kinds/pipes/schema'
import { pieceName, type Queens } from '@shared/kinds/queens/schema'
import { sudokuBoard } from '@shared/kinds/sudoku/rules'
import { captionOf } from '@shared/puzzle'
import { digitModel } from '../kinds/digits/model'
import { passageChoices, pipesModel } from '../kinds/pipes/model'
import { queensModel } from '../kinds/queens/model'
import { toCnf } from '../solving/cnf'
import type { Model } from '../solving/model'
import { lineAt, type Reader } from './format'
import { EVERY_FEATURE, writerOf } from './writer'

/** `legend` explains the first `named` variables. */
function dimacsText(puzzle: Puzzle, model: Model, named: number, legend: string[]): string {
  const { variables, clauses } = toCnf(model)
  const title = puzzle.title?.replace(/[\s\p{Cc}]+/gu, ' ').trim()
  const helpers = `Variables above ${named} are auxiliary: to count solutions, project them away.`
  const comments = [
    captionOf(puzzle).replace('×', 'x') + (title ? `: ${title}` : ''),
    'Rows and columns count from 1.',
    ...legend,
    ...(variables > named ? [helpers] : []),
  ]
  return [
    ...comments.map((comment) => `c ${comment}`),
    `p cnf ${variables} ${clauses.length}`,
    ...clauses.map((clause) => [...clause, 0].join(' ')),
  ].join('\n')
}

const queensText = (puzzle: Queens) =>
  dimacsText(puzzle, queensModel(puzzle), puzzle.size ** 2, [
    `Variable (row - 1) * ${puzzle.size} + column is true when that cell holds a ${pieceName(puzzle)}.`,
  ])

const digitsText = (puzzle: Puzzle, board: DigitBoard) =>
  dimacsText(puzzle, digitModel(board), board.size ** 3, [
    `Variable (row - 1) * ${board.size ** 2} + (column - 1) * ${board.size} + digit is true when that cell holds that digit.`,
  ])

function pipesText(puzzle: Pipes): string {
  const choices = passageChoices(puzzle).flat()
  const { source } = puzzle
  return dimacsText(puzzle, pipesModel(puzzle), choices.length, [
    'Each variable below is true when water crosses that cell from the one side to the other.',
    `Follow the route from side ${source.side} of ${cellName(puzzle, source.cell)}.`,
    'A model may also have closed loops apart from the route, so one route can have several models.',
    ...choices.map(
      ({ literal, cell, entry, exit }) =>
        `${literal}: ${cellName(puzzle, cell)}, ${entry} to ${exit}`,
    ),
  ])
}

export const dimacsWriter = writerOf('dimacs', {
  kinds: {
    queens: queensText,
    kenken: (puzzle) => digitsText(puzzle, kenkenBoard(puzzle)),
    sudoku: (puzzle) => digitsText(puzzle, sudokuBoard(puzzle)),
    pipes: pipesText,
  },
  carries: EVERY_FEATURE,
})

const HEADER = /^p cnf \d+ \d+/m

/** Without this, clauses would be taken for rows of a board. */
export const dimacsRefuser: Reader = {
  recognizes: (text) => HEADER.test(text),
  read(text) {
    const error = 'this is DIMACS CNF, which Regent writes but cannot read back as a puzzle'
    return { entries: [{ error, line: lineAt(text, text.search(HEADER)) }] }
  },
}
