import { existsSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { sampleCorrelation } from 'simple-statistics'

const folder = process.env.REGENT_CORPUS ?? resolve(import.meta.dirname, '../../../shared/corpus')

export const hasCorpus = existsSync(folder)

export const corpusFile = (name) => resolve(folder, name)

export const corpusLines = (name) => readFileSync(corpusFile(name), 'utf8').trimEnd().split('\n')

export function corpusCases(name) {
  const expected = corpusLines(`${name}.expected`)
  return corpusLines(`${name}.jsonl`).map((line, i) => {
    const [verdict, detail] = expected[i].split('\t')
    return { puzzle: JSON.parse(line), verdict, detail, line: i + 1 }
  })
}

/** Hard puzzles, each with Sudoku Explainer's rating. */
export const ratedSudokus = () =>
  corpusLines('files/diabolical.txt').map((line) => {
    const [, digits, rating] = line.split(/\s+/)
    return {
      puzzle: { kind: 'sudoku', size: 9, givens: [...digits].map(Number) },
      rating: Number(rating),
    }
  })

/** Spearman's, with ties given their mean rank. */
export function rankCorrelation(ours, theirs) {
  const ranksOf = (values) => {
    const sorted = values.toSorted((a, b) => a - b)
    return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2)
  }
  return sampleCorrelation(ranksOf(ours), ranksOf(theirs))
}
