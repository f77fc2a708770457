import { expect, test } from 'vitest'
import { TEXT_FORMAT_NAMES } from '@shared/puzzles/format-names'
import { writePuzzles } from '../../src-main/formats'
import { previewFormat } from '../../src-main/formats/preview'
import { EACH_KIND, FIXTURES } from '../contract/fixtures'

const puzzles = EACH_KIND.flatMap(({ unique, multiple }) => [
  { ...unique, notes: 'Mine' },
  multiple,
])

test.each(TEXT_FORMAT_NAMES)(
  '%s writes every puzzle that its formatPreview does not refuse',
  (format) => {
    const { flaws, sample } = previewFormat(format, { title: 'Test', puzzles })
    const carried = puzzles.filter((_, i) => !flaws.some(({ index }) => index === i))
    const text = writePuzzles(format, { title: 'Test', puzzles: carried })
    expect(text.startsWith(sample.replace(/…$/, ''))).toBe(true)
    if (format === 'regent' || format === 'jsonl') expect(flaws).toEqual([])
  },
)

test('it names what would be lost', () => {
  const { queens, pipes } = FIXTURES
  const pack = {
    title: '',
    puzzles: [pipes.unique, { ...queens.unique, notes: 'Mine' }, queens.multiple],
  }
  expect(previewFormat('lp', pack).flaws).toMatchObject([
    { stops: true, index: 0, text: 'This format cannot carry a Pipes puzzle' },
    { stops: true, index: 2, text: 'A file in this format holds only one puzzle' },
    { stops: false, text: expect.stringMatching(/does not keep notes/) },
  ])
})
