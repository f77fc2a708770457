import { existsSync } from 'node:fs'
import { filled, range, sum } from '@shared/base/lists'
import { GENRE_NAMES, GENRES } from '@shared/genres'
import type { Puzzle } from '@shared/kinds'
import { gridOf } from '@shared/puzzles/puzzle'
import type { Judgement, Verdict } from '@shared/puzzles/verdict'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import { grade } from '@main/workshop/grade/grade'
import { repair } from '@main/workshop/repair/repair'
import { corpusCases, corpusFile } from '../test/support/corpus'
import { findProgram, linesOf, regent, timed } from './programs'
import { msOf, quantile, report, reportLead, skip, time } from './report'
import { withCorpus } from './uniqueness'

const PEER = corpusFile('../peers/rulebook.py')
const FRAME_MS = 16
const REPAIR_MS = 3000
const WARM_UPS = 7

/** By how much cspuz beats the same peer, where that is more than the 4× asked of any other. */
const LEADS: Record<string, number> = {
  aqre: 8,
  heyawake: 15,
  shimaguni: 12,
  chocona: 10,
  nanro: 12,
}

interface Case {
  puzzle: Puzzle
  verdict: Verdict
  detail: string
}

const isPublished = ({ detail }: Case) => detail.startsWith('janko')
const isSmall = ({ puzzle }: Case) => Math.max(...Object.values(gridOf(puzzle))) <= 12

/** One process checks the file again and again. Each puzzle's time is the median of its last three. */
function warmTimes(name: string, cases: Case[]): number[] {
  const files = filled(WARM_UPS + 3, corpusFile(`${name}.jsonl`))
  const all = linesOf(regent('check', ...files, '--json').stdout).map((line): Judgement =>
    JSON.parse(line),
  )
  return cases.map(({ verdict }, i) => {
    const runs = all.filter((_, at) => at % cases.length === i).slice(WARM_UPS)
    if (runs.some((run) => run.verdict !== verdict))
      throw new Error(`Puzzle ${i + 1} of ${name} is ${verdict}`)
    return quantile(
      runs.map(({ ms }) => ms),
      0.5,
    )
  })
}

export const genres = withCorpus('Uniqueness, region genres', () => {
  const drafts: number[] = []
  for (const name of [...GENRE_NAMES, 'giants']) {
    const cases: Case[] = corpusCases(name)
    const times = warmTimes(name, cases)
    drafts.push(...times.filter((_, i) => !isPublished(cases[i]) && isSmall(cases[i])))
    const ofPublished = (all: number[]) => sum(all.filter((_, i) => isPublished(cases[i])))
    const work = `Uniqueness, published ${name}, total`
    if (existsSync(PEER) && findProgram('clingo')) {
      const { stdout } = timed('python3', [PEER, corpusFile(`${name}.jsonl`)])
      const theirs = linesOf(stdout).map((line): number => JSON.parse(line).ms)
      reportLead(work, ofPublished(times), 'rulebook.py', ofPublished(theirs), LEADS[name] ?? 4)
    } else skip(work, `no clingo to compare ${time(ofPublished(times))} with`)
  }
  const within = quantile(drafts, 0.95)
  report(
    'Uniqueness, drafts up to 12×12, 95% within',
    time(within),
    time(FRAME_MS),
    within < FRAME_MS,
  )
})

function reportShare(work: string, results: boolean[], least: number): void {
  const passed = results.filter(Boolean).length
  report(
    work,
    `${passed} of ${results.length}`,
    `${least}%`,
    100 * passed >= least * results.length,
  )
}

export const genreHelp = withCorpus('Logic and repairs, region genres', () => {
  for (const name of GENRE_NAMES) {
    const cases = (corpusCases(name) as Case[]).filter(isSmall)
    const published = cases.filter((each) => isPublished(each) && each.verdict === 'unique')
    const isLogical = ({ puzzle }: Case) => grade(puzzle, new Budget()).logical
    const isRepaired = ({ puzzle }: Case) =>
      repair(puzzle, 1, new Budget({ ms: REPAIR_MS })).suggestions.length > 0
    reportShare(`Finished by logic, ${name}`, published.map(isLogical), 90)
    const broken = cases.filter(({ verdict }) => verdict !== 'unique')
    reportShare(`Repaired within ${time(REPAIR_MS)}, ${name}`, broken.map(isRepaired), 85)
  }
})

export function genreGenerators(): void {
  for (const kind of GENRE_NAMES) {
    const size = GENRES[kind].customs.side ?? 10
    const medians = (['easy', 'medium'] as const).map((difficulty) =>
      quantile(
        range(15).map((index) =>
          msOf(() => generate({ kind, size, difficulty }, [1, index, 0], new Budget())),
        ),
        0.5,
      ),
    )
    const work = `Generating ${size}×${size} ${GENRES[kind].label}, easy and medium, median`
    report(work, medians.map(time).join(' and '), time(1000), Math.max(...medians) <= 1000)
  }
}
