import { execFileSync, spawnSync } from 'node:child_process'
import { DEFAULT_PUBLISH_OPTIONS } from '@shared/publish/options'
import { regent } from '../support/cli'

export const generated = (kind, ...flags) =>
  regent(['generate', kind, '--seed=1', '--jobs=1', ...flags]).json()

export const hasPoppler = !spawnSync('pdftotext', ['-v']).error

export const poppler = (tool, ...args) =>
  execFileSync(tool, args, { encoding: 'utf8', maxBuffer: 2 ** 28 })

export const pageTexts = (pdf) => poppler('pdftotext', '-layout', pdf, '-').split('\f').slice(0, -1)

export const editionOf = (puzzles, options = {}, proofs = []) => ({
  pack: { title: 'Test', puzzles },
  proofs,
  options: { ...DEFAULT_PUBLISH_OPTIONS, ...options },
})
