import { encodingOf } from '@main/kinds'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { sum } from '@shared/base/lists'
import type { Puzzle } from '@shared/kinds'
import { gridOf } from '@shared/puzzles/puzzle'
import type { Judgement, Verdict } from '@shared/puzzles/verdict'
import { corpusCases, corpusFile, hasCorpus } from '../test/support/corpus'
import { issText } from './iss-text'
import { findProgram, linesOf, middleRun, regent, timed } from './programs'
import { figure, quantile, report, reportLead, skip, time } from './report'
import { variantSet } from './variant-sets'

const FRAME_MS = 16
const PATIENCE_MS = 10_000
/** A board that clingo has not settled by then counts as this long, which flatters clingo. */
const CLINGO_SECONDS = 2

interface Timing {
  verdict: Verdict
  ms: number
}

/** Each run is a new process, so the times include compiling the solver. */
function checked(file: string, runs = 7) {
  const middle = middleRun(() => {
    const { stdout, ms: wholeMs } = regent('check', file, '--json', '--timeout=60')
    const timings = linesOf(stdout).map((line): Judgement => JSON.parse(line))
    return { timings, wholeMs, ms: sum(timings.map(({ ms }) => ms)) }
  }, runs)
  const late = middle.timings.filter(({ verdict, ms }) => verdict === 'unknown' || ms > PATIENCE_MS)
  if (late.length > 0)
    report(`Uniqueness, ${basename(file)}, unknown at 10 s`, `${late.length}`, 'none', false)
  return middle
}

/** clingo's own figure for grounding and solving, which leaves out its start-up. */
function clingoTiming(clingo: string, puzzle: Puzzle): Timing {
  const args = ['--models=2', '--quiet', '--outf=2', `--time-limit=${CLINGO_SECONDS}`]
  const { stdout, ms } = timed(clingo, args, encodingOf(puzzle).asp().program)
  // Stopped by its time limit, clingo does not always finish its report.
  if (ms >= 1000 * CLINGO_SECONDS && !stdout.trimEnd().endsWith('\n}')) {
    return { verdict: 'unknown', ms: 1000 * CLINGO_SECONDS }
  }
  const { Models, Time } = JSON.parse(stdout)
  const isSettled = Models.Number > 1 || Models.More === 'no'
  const verdict = isSettled ? (['none', 'unique', 'multiple'] as const)[Models.Number] : 'unknown'
  return { verdict, ms: 1000 * Math.min(Time.Total, Time.CPU) }
}

function besideClingo(name: string, puzzles: Puzzle[], ours: Timing[], lead: number): void {
  const work = `Uniqueness, ${name}, total`
  const total = sum(ours.map(({ ms }) => ms))
  const clingo = findProgram('clingo')
  if (!clingo) return skip(work, `no clingo to compare ${time(total)} with`)
  const theirs = puzzles.map((puzzle) => clingoTiming(clingo, puzzle))
  const odd = theirs.findIndex(({ verdict }, i) => ![ours[i].verdict, 'unknown'].includes(verdict))
  if (odd >= 0) throw new Error(`clingo and Regent disagree on puzzle ${odd + 1} of ${name}`)
  const cut = theirs.filter(({ verdict }) => verdict === 'unknown').length
  const peer = cut > 0 ? `clingo (${cut} cut short)` : 'clingo'
  reportLead(work, total, peer, sum(theirs.map(({ ms }) => ms)), lead)
}

function reportTail(name: string, timings: Timing[], share = 0.95, targetMs = FRAME_MS): void {
  const within = quantile(
    timings.map(({ ms }) => ms),
    share,
  )
  report(
    `Uniqueness, ${name}, ${100 * share}% within`,
    time(within),
    time(targetMs),
    within <= targetMs,
  )
}

/** The puzzles of some corpus sets that `isWanted` picks, with our timing of each. */
function measured(sets: string[], isWanted: (puzzle: Puzzle) => boolean = () => true) {
  const all: Puzzle[] = sets.flatMap(corpusCases).map(({ puzzle }) => puzzle)
  const timings = sets.flatMap((set) => checked(corpusFile(`${set}.jsonl`)).timings)
  return { puzzles: all.filter(isWanted), timings: timings.filter((_, i) => isWanted(all[i])) }
}

export const withCorpus = (work: string, suite: () => void) => () =>
  hasCorpus ? suite() : skip(work, 'no corpus')

export const queens = withCorpus('Uniqueness, Queens', () => {
  const community = measured(['queens-community'])
  besideClingo('queens-community', community.puzzles, community.timings, 100)

  const { puzzles, timings } = measured(['queens-editing'])
  besideClingo('queens-editing', puzzles, timings, 20)
  reportTail(
    'queens-editing up to 20×20',
    timings.filter((_, i) => gridOf(puzzles[i]).width <= 20),
  )
  const worst = Math.max(...timings.map(({ ms }) => ms))
  report('Uniqueness, queens-editing, slowest', time(worst), time(1000), worst <= 1000)
})

export const stars = withCorpus('Uniqueness, Star Battle', () => {
  const { puzzles, timings } = measured(['stars-drafts'])
  besideClingo('stars-drafts', puzzles, timings, 3)
})

const corpusSuite = (name: string, isWanted?: (puzzle: Puzzle) => boolean) => () => {
  const { puzzles, timings } = measured([name], isWanted)
  besideClingo(name, puzzles, timings, 20)
  reportTail(name, timings)
}

export const kenken = withCorpus('Uniqueness, KenKen', () => {
  corpusSuite('kenken-graded')()
  corpusSuite('kenken-editing')()
})

export const pipes = withCorpus('Uniqueness, Pipes', corpusSuite('pipes'))

function diabolical(): void {
  const work = 'Uniqueness, diabolical.txt, each'
  const { timings, ms, wholeMs } = checked(corpusFile('files/diabolical.txt'))
  const qqwing = findProgram('qqwing')
  if (!qqwing) return skip(work, `no qqwing to compare ${time(ms / timings.length)} with`)
  const grids = readFileSync(corpusFile('files/diabolical.txt'), 'utf8').match(/\d{81}/g) ?? []
  const args = ['--solve', '--count-solutions', '--one-line']
  const theirs = middleRun(() => timed(qqwing, args, `${grids.join('\n')}\n`))
  reportLead(work, ms / timings.length, 'qqwing', theirs.ms / grids.length, 20)
  report('The same, as a whole command', `${time(wholeMs)}, ${figure(theirs.ms / wholeMs)}× qqwing`)
}

export const sudoku = withCorpus('Uniqueness, Sudoku', () => {
  corpusSuite('sudoku-graded')()
  corpusSuite('sudoku-editing')()
  diabolical()
})

/** Runs the checkout of Interactive Sudoku Solver that the variable `ISS` names. */
const ISS_RUNNER = corpusFile('../peers/iss')
const ISS_LEAD = 1.5

/** `files` is the path of a set, less its two endings. */
function besideIss(name: string, files = corpusFile(name)): Timing[] {
  const work = `Uniqueness, ${name}, total`
  const { timings, ms } = checked(`${files}.jsonl`, 3)
  if (process.env.ISS) {
    const theirs = middleRun(() => {
      const { stdout, stderr } = timed(process.execPath, [ISS_RUNNER, `${files}.iss`])
      const all = linesOf(stdout).map((line): Timing => JSON.parse(line))
      if (all.length !== timings.length) throw new Error(`ISS failed on ${name}: ${stderr}`)
      return { all, ms: sum(all.map(({ ms }) => ms)) }
    })
    const odd = theirs.all.findIndex(
      ({ verdict }, i) => ![verdict, 'unknown'].includes(timings[i].verdict),
    )
    if (odd >= 0) throw new Error(`ISS and Regent disagree on puzzle ${odd + 1} of ${name}`)
    reportLead(work, ms, 'ISS', theirs.ms, ISS_LEAD)
  } else skip(work, `ISS is not set, so there is nothing to compare ${time(ms)} with`)
  return timings
}

export const variants = withCorpus('Uniqueness, variant Sudoku', () => {
  besideIss('variants')
  reportTail('variants-editing', besideIss('variants-editing'), 0.9, 100)
  besideIss('variants-hard')
})

export const unseenVariants = withCorpus('Uniqueness, generated variants', () => {
  const folder = mkdtempSync(join(tmpdir(), 'regent-bench-'))
  const [files, puzzles] = [join(folder, 'set'), variantSet(process.env.SEED ?? 'unseen', 2)]
  writeFileSync(`${files}.jsonl`, puzzles.map((puzzle) => JSON.stringify(puzzle)).join('\n'))
  writeFileSync(`${files}.iss`, puzzles.map(issText).join('\n'))
  besideIss(`${puzzles.length} generated variants and drafts`, files)
  rmSync(folder, { recursive: true })
})

export const killers = withCorpus('Uniqueness, hard killers and jigsaws', () => {
  besideIss('killers-hard')
  besideIss('jigsaw-layouts')
})
