import type { LabExport } from '@shared/lab/results'
import type { Dialogs, FileType } from './dialogs'
import type { Handlers } from './dispatch'
import { saveAs } from './export-handlers'
import type { Importer } from './importer'

const FILE_TYPES: Record<LabExport, FileType> = {
  csv: { label: 'CSV table', extension: 'csv' },
  runs: { label: 'CSV of every run', extension: 'csv' },
  json: { label: 'JSON results', extension: 'json' },
  svg: { label: 'SVG image', extension: 'svg' },
  png: { label: 'PNG image', extension: 'png' },
}

export const labHandlers = (
  dialogs: Dialogs,
  importer: Importer,
): Pick<Handlers, 'chooseLabPuzzles' | 'exportResults' | 'exportProgram'> => ({
  async chooseLabPuzzles() {
    const paths = await dialogs.chooseFiles('multiSelections')
    const files = paths.length > 0 ? await importer.files(paths) : null
    return (
      files &&
      files.flatMap(({ name, puzzles }) =>
        puzzles.map((puzzle, i) => ({ puzzle, source: name, number: i + 1 })),
      )
    )
  },

  async exportResults({ results, format, pair, scale }) {
    const { labFile } = await import('@main/publish/lab-files')
    const title = format === 'runs' ? 'Solver runs' : (pair?.join(' against ') ?? 'Solver times')
    return saveAs(dialogs, title, FILE_TYPES[format], labFile(format, results, pair, scale))
  },

  exportProgram: ({ title, program }) =>
    saveAs(dialogs, title, { label: 'Answer set program', extension: 'lp' }, program),
})
