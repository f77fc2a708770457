import { buffer } from 'node:stream/consumers'
import * as v from 'valibot'
import { describeIssue } from '@shared/board/fields'
import type { NamedRules } from '@shared/genres/genre'
import { MAX_FILE_BYTES } from '@shared/puzzles/pack'
import { ruleSetSchema } from '@shared/rules/schema'
import { causeOf, decodeText, readBytes } from '@main/storage/files'

const rulesFile = v.pipe(
  v.string(),
  v.parseJson(undefined, ({ received }) => `it is not one JSON object: ${received}`),
  ruleSetSchema,
)

export async function readRules(path: string): Promise<NamedRules> {
  const text = await (path === '-' ? buffer(process.stdin) : readBytes(path, MAX_FILE_BYTES))
    .then(decodeText)
    .catch((error) => {
      throw new Error(`could not read ${path}: ${causeOf(error)}`)
    })
  const parsed = v.safeParse(rulesFile, text)
  if (parsed.success) return parsed.output
  throw new Error(`${path}: ${describeIssue(parsed.issues[0])}`)
}
