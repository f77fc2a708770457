import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { writePuzzles } from '@main/formats'
import { runInline } from '@main/jobs/inline'
import { GENRES } from '@shared/genres'
import { EACH_KIND } from '../contract/fixtures'
import { board } from '../kinds/queens/fixture'
import { scratch } from '../support/scratch'
import { judged, sorted } from '../support/solving'
import { jigsaw, kenken, killer, seeded } from './boards'
import { read } from './support'

/** Other people's programs must accept what Regent writes, and find the same answers. */

const env = { ...process.env, PATH: `${process.env.PATH}:/usr/games` }
const run = (program, args, input = '') =>
  spawnSync(program, args, { input, env, encoding: 'utf8', timeout: 60_000, maxBuffer: 2 ** 28 })
const lacks = (program) => run(program, ['--version']).error !== undefined

const write = (format, puzzle) => writePuzzles(format, { title: '', puzzles: [puzzle] })
const answerOf = async (puzzle) => (await judged(puzzle)).solutions[0].join('')
const generated = async (request) =>
  (await runInline('generate', { request: { difficulty: 'easy', ...request }, seeds: [1] })).puzzle

describe.each([
  {
    format: 'keen',
    boards: seeded(kenken, 3, 9),
    settings: ['4de', '6dx', '9dn', '5dnm'],
    request: { kind: 'kenken', size: 6, operators: '+*' },
  },
  {
    format: 'solo',
    boards: fc.oneof(seeded(jigsaw, 4, 16), seeded(killer, 4, 9)),
    settings: ['2x3', '3x2', '3x3da', '3x4', '7j', '2x3k', '6jk'],
    request: { kind: 'sudoku', size: 7, variant: 'jigsaw' },
  },
])('sgt-$format', ({ format, boards, settings, request }) => {
  const program = `sgt-${format}`
  const installed = test.skipIf(lacks(program))

  function solutionOf(id) {
    const saved = scratch().path('game')
    const options = ['--generate', '1', '--save', saved, '--with-solutions']
    expect(run(program, [...options, id]).status).toBe(0)
    return /^SOLVE *:\d+:S(.*)/m.exec(readFileSync(`${saved}0`, 'utf8'))[1].replaceAll(',', '')
  }

  installed('accepts our IDs', () =>
    fc.assert(
      fc.property(boards, (puzzle) => {
        const id = write(format, puzzle).trim()
        const { status, stdout, stderr } = run(program, ['--generate', '1', id])
        expect([status, stderr, stdout.trim().split(':')[1]]).toEqual([0, '', id.split(':')[1]])
      }),
      { numRuns: 30, endOnFailure: true },
    ),
  )

  installed('solves a puzzle of ours as we do', async () => {
    const puzzle = await generated(request)
    expect(solutionOf(write(format, puzzle).trim())).toBe(await answerOf(puzzle))
  })

  installed.each(settings)('gets back its own %s, with the same answer', async (setting) => {
    const id = run(program, ['--generate', '1', `${setting}#1`]).stdout.trim()
    const [puzzle] = read(id)
    expect(write(format, puzzle).trim().split(':')[1]).toBe(id.split(':')[1])
    expect(await answerOf(puzzle)).toBe(solutionOf(id))
  })
})

test.skipIf(lacks('qqwing')).each(['line', 'grid', 'sdk', 'sdm', 'ss'])(
  'qqwing solves %s',
  async (format) => {
    const puzzle = await generated({ kind: 'sudoku', size: 9 })
    const options = ['--solve', '--count-solutions', '--one-line']
    const { stdout } = run('qqwing', options, write(format, puzzle))
    expect(stdout).toBe(`${await answerOf(puzzle)}\nThe solution to the puzzle is unique.\n`)
  },
)

describe.skipIf(lacks('clingo'))('clingo', () => {
  test('solves our facts, given the rules', () => {
    const rules = `1 { q(X,Y) : region(R,(X,Y)) } 1 :- region(R,_).
      :- q(X,Y), q(U,V), (X,Y) < (U,V), X = U. :- q(X,Y), q(U,V), (X,Y) < (U,V), Y = V.
      :- q(X,Y), q(X+1,V), |Y-V| = 1. #show q/2.`
    const { stdout } = run(
      'clingo',
      ['0', '-V0'],
      write('lp', board('ABBC/ABBC/AAAA/AADD')) + rules,
    )
    expect(stdout.match(/q\(.*?\)/g).sort()).toEqual(['q(1,3)', 'q(2,1)', 'q(3,4)', 'q(4,2)'])
  })

  const MOST_MODELS = 300

  /** Reads a model by what the file's comments say, and by nothing else. */
  function solutionIn(text, { size, width, height, source }, truths) {
    if (text.includes('holds that digit')) {
      return truths.filter((v) => v <= size ** 3).map((v) => ((v - 1) % size) + 1)
    }
    if (size) return truths.filter((v) => v <= size ** 2).map((v) => v - 1)
    const perCell = Number(/\(column - 1\) \* (\d+) \+ k/.exec(text)?.[1])
    if (perCell > 1)
      return truths.filter((v) => v <= width * height * perCell).map((v) => (v - 1) % perCell)
    if (!source) return truths.filter((v) => v <= width * height).map((v) => v - 1)
    const exits = new Map()
    const legend = /^c (\d+): row (\d+), column (\d+), . to (.)/gm
    for (const [, variable, row, column, exit] of text.matchAll(legend)) {
      if (truths.includes(Number(variable))) exits.set(`${row - 1} ${column - 1}`, exit)
    }
    const route = []
    let [row, column] = [Math.floor(source.cell / width), source.cell % width]
    for (let exit; (exit = exits.get(`${row} ${column}`));) {
      route.push(row * width + column)
      row += { N: -1, S: 1 }[exit] ?? 0
      column += { W: -1, E: 1 }[exit] ?? 0
    }
    return route
  }

  /** The solutions, from models that differ in the named variables. */
  function solutionsOf(puzzle) {
    const text = write('dimacs', puzzle)
    const named = Number(/Variables above (\d+)|p cnf (\d+)/.exec(text).slice(1).find(Boolean))
    const shown = `c output range 1 ${named}\n`
    const options = ['--mode=clasp', '--parse-ext', '--project', '--outf=2', `${MOST_MODELS}`]
    const input = named > 0 ? text.replace(/^p cnf.*\n/m, `$&${shown}`) : text
    const { Call, Models } = JSON.parse(run('clingo', options, input).stdout)
    const found = (Call[0].Witnesses ?? []).map(({ Value }) =>
      String(
        solutionIn(
          text,
          puzzle,
          Value.filter((literal) => literal > 0),
        ),
      ),
    )
    return { found: [...new Set(found)].sort(), isComplete: Models.Number < MOST_MODELS }
  }

  const joins = ({ kind }) => GENRES[kind]?.rules.some(({ type }) => type.startsWith('connected'))

  test.each(EACH_KIND.filter((each) => !joins(each)))(
    'finds the solutions of $kind in DIMACS',
    (fixture) => {
      const { drafts, bruteForce, unique, multiple, none } = fixture
      fc.assert(
        fc.property(drafts, (puzzle) => {
          const { found, isComplete } = solutionsOf(puzzle)
          const expected = sorted(bruteForce(puzzle))
          expect(found).toEqual(expected.filter((each) => isComplete || found.includes(each)))
        }),
        { numRuns: 20, examples: [[unique], [multiple], [none]], endOnFailure: true },
      )
    },
  )
})
