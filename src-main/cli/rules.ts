import { buffer } from 'node:stream/consumers'
import * as v from 'valibot'
import { describeIssue } from '@shared/board/fields'
import type { NamedRules } from '@shared/genres/genre'
import { MAX_FILE_BYTES } from '@shared/puzzles/pack'
import { askedRulesSchema } from '@shared/rules/schema'
import { syntaxFault } from '@main/formats/json-syntax'
import { causeOf, decodeText, readBytes } from '@main/storage/files'

function jsonIn(text: string, path: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    const { error, line } = syntaxFault(text)
    throw new Error(`${path}:${line}: ${error}`)
  }
}

export async function readRules(path: string): Promise<NamedRules> {
  const text = await (path === '-' ? buffer(process.stdin) : readBytes(path, MAX_FILE_BYTES))
    .then(decodeText)
    .catch((error) => {
      throw new Error(`could not read ${path}: ${causeOf(error)}`)
    })
  const parsed = v.safeParse(askedRulesSchema, jsonIn(text, path))
  if (parsed.success) return parsed.output
  throw new Error(`${path}: ${describeIssue(parsed.issues[0])}`)
}
