import * as v from 'valibot'
import { describeIssue } from '@shared/board/fields'
import type { NamedRules } from '@shared/genres/genre'
import { askedRulesSchema } from '@shared/rules/schema'
import { syntaxFault } from '@main/formats/json-syntax'
import { decodeText } from '@main/storage/files'
import { readWith } from './named-file'

function jsonIn(text: string, path: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    const { error, line } = syntaxFault(text)
    throw new Error(`${path}:${line}: ${error}`)
  }
}

export async function readRules(path: string): Promise<NamedRules> {
  const text = await readWith(path, decodeText)
  const parsed = v.safeParse(askedRulesSchema, jsonIn(text, path))
  if (parsed.success) return parsed.output
  throw new Error(`${path}: ${describeIssue(parsed.issues[0])}`)
}
