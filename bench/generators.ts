import { availableParallelism } from 'node:os'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import type { GenerateRequest } from '@shared/puzzles/generation'
import { range } from '@shared/base/lists'
import { RULES } from '@shared/kinds'
import { findProgram, linesOf, regent, timed } from './programs'
import { figure, msOf, quantile, report, reportLead, skip, time } from './report'

/** The whole command's time for each puzzle, start-up included. */
function batchMs(request: string, count: number, jobs = 1): number {
  const args = `generate ${request} --count ${count} --jobs ${jobs} --seed 1`.split(' ')
  const { stdout, stderr, ms } = regent(...args)
  if (linesOf(stdout).length !== count) throw new Error(`${request} fell short: ${stderr}`)
  return ms / count
}

function besideTatham(work: string, request: string, peer: string, id: string, count: number) {
  const ours = batchMs(request, count)
  const program = findProgram(peer)
  if (!program) return skip(work, `no ${peer} to compare ${time(ours)} with`)
  const theirs = timed(program, ['--generate', String(count), `${id}#1`])
  reportLead(work, ours, peer, theirs.ms / count, 3)
}

function mediumMedian(
  name: string,
  options: Partial<GenerateRequest>,
  count: number,
  most: number,
) {
  const request = { kind: 'queens', size: 10, difficulty: 'medium', ...options } as const
  const times = range(count).map((index) =>
    msOf(() => generate(request, [1, index, 0], new Budget())),
  )
  const median = quantile(times, 0.5)
  report(
    `Generating medium ${RULES[request.kind].label}, ${name}, median`,
    time(median),
    time(most),
    median <= most,
  )
}

export function generators(): void {
  const [kenken, sudoku] = ['kenken --difficulty medium', 'sudoku --difficulty hard']
  besideTatham('Generating 9×9 medium KenKen', `${kenken} --size 9`, 'sgt-keen', '9dn', 200)
  besideTatham('Generating 9×9 hard Sudoku', `${sudoku} --size 9`, 'sgt-solo', '3x3da', 200)
  reportLead(
    'Generating 10×10 Queens',
    batchMs('queens --size 10', 1000),
    'mutate',
    batchMs('queens --size 10 --method mutate', 100),
    20,
  )
  mediumMedian('16×16', { size: 16 }, 21, 150)
  mediumMedian('20×20', { size: 20 }, 11, 1000)
  mediumMedian('30×30', { size: 30 }, 5, 20_000)
  mediumMedian('10×10 with two stars', { stars: 2 }, 11, 3000)
  mediumMedian('14×14 with three stars', { size: 14, stars: 3 }, 11, 5000)
  mediumMedian('symmetric 10×10', { symmetry: 'rotational' }, 21, 300)
  for (const style of ['blocks', 'stripes', 'bars', 'rings', 'spirals'] as const)
    mediumMedian(`10×10 ${style}`, { style }, 21, 300)
  for (const text of ['HI', 'AB']) mediumMedian(`11×11 “${text}”`, { size: 11, text }, 11, 2000)
}

export function insane(): void {
  const request = { kind: 'queens', size: 30, difficulty: 'insane' } as const
  const times = range(7).map((index) => msOf(() => generate(request, [1, index, 0], new Budget())))
  const [median, worst] = [quantile(times, 0.5), Math.max(...times)]
  const measured = `median ${time(median)}, slowest ${time(worst)}`
  report('Generating insane Queens, 30×30', measured, time(20_000), worst <= 20_000)
}

export function cores(): void {
  const work = 'A batch on two cores'
  if (availableParallelism() < 2) return skip(work, 'only one core')
  const [one, two] = [1, 2].map((jobs) =>
    batchMs('queens --size 14 --difficulty medium', 2000, jobs),
  )
  const gain = one / two
  report(work, `${figure(gain)}× one core`, '1.7×', gain >= 1.7)
}
