import { existsSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'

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
