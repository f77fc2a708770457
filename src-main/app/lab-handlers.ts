import { basename } from 'node:path'
import type { Specimen } from '@shared/lab/experiment'
import type { LabExport } from '@shared/lab/results'
import { openPackFile } from '../storage/pack-file'
import type { Dialogs, FileType } from './dialogs'
import type { Handlers } from './dispatch'
import { saveAs } from './export-handlers'

const FILE_TYPES: Record<LabExport, FileType> = {
  csv: { label: 'CSV table', extension: 'csv' },
  runs: { label: 'CSV of every run', extension: 'csv' },
  json: { label: 'JSON results', extension: 'json' },
  svg: { label: 'SVG image', extension: 'svg' },
  png: { label: 'PNG image', extension: 'png' },
}

async function specimensIn(path: string): Promise<Specimen[]> {
  const { pack } = await openPackFile(path)
  return pack.puzzles.map((puzzle, i) => ({ puzzle, source: basename(path), number: i + 1 }))
}

export const labHandlers = (
  dialogs: Dialogs,
): Pick<Handlers, 'chooseSpecimens' | 'exportResults' | 'exportProgram'> => ({
  async chooseSpecimens() {
    const paths = await dialogs.chooseFiles('multiSelections')
    return paths.length > 0 ? (await Promise.all(paths.map(specimensIn))).flat() : null
  },

  async exportResults({ results, format, pair }) {
    const { labFile } = await import('../publish/lab-files')
    const title = format === 'runs' ? 'Solver runs' : (pair?.join(' against ') ?? 'Solver times')
    return saveAs(dialogs, title, FILE_TYPES[format], labFile(format, results, pair))
  },

  exportProgram: ({ title, program }) =>
    saveAs(dialogs, title, { label: 'Answer set program', extension: 'lp' }, program),
})
