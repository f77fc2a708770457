import { expect, test } from 'vitest'
import { bookWith, optionsFor } from '@shared/publish/stored-options'

test('a flag comes before the pack, and the pack before the last export', () => {
  const details = { title: '', book: { trim: 'a4', subtitle: 'Kept' } }
  const usual = { trim: '5x8', perPage: 4 } as const
  expect(optionsFor(details, 'book', {}, usual)).toMatchObject({ trim: 'a4', perPage: 4 })
  expect(optionsFor(details, 'book', { trim: '8x10' })).toMatchObject({
    trim: '8x10',
    subtitle: 'Kept',
  })
  expect(optionsFor(details, 'worksheet')).toMatchObject({ perPage: 6, subtitle: '' })
})

test('setting up a worksheet leaves the book as it was', () => {
  const book = bookWith({ title: '' }, 'worksheet', { heading: 'H' })
  expect(optionsFor({ title: '', book }, 'book')).toEqual(optionsFor({ title: '' }, 'book'))
})

test('switching large print off gives back the page that it replaced', () => {
  const after = (book, ...edits) =>
    edits.reduce((details, edit) => ({ title: '', book: bookWith(details, 'book', edit) }), {
      title: '',
      book,
    })
  const [on, off] = [{ largePrint: true }, { largePrint: false }]
  const own = { trim: '5x8', perPage: 4 }
  expect(optionsFor(after(own, on), 'book')).toMatchObject({ trim: '8.5x11', perPage: 1 })
  expect(optionsFor(after(own, on), 'book', off)).toMatchObject(own)
  expect(after(own, on, on, off).book).toEqual({ ...own, ...off })
  expect(after(own, on, { trim: 'a4' }, off).book).toEqual({ ...own, trim: 'a4', ...off })
  expect(after(undefined, on, off).book).toMatchObject({ trim: '6x9', perPage: 2 })
})

test('a value of another shape is not used, and not lost', () => {
  expect(optionsFor({ title: '', book: { trim: 7, isbn: [1] } }, 'book')).toMatchObject({
    trim: '6x9',
    isbn: '',
  })
  expect(bookWith({ title: '', book: 'Volume 2' }, 'book', { blurb: 'B' })).toEqual({
    former: 'Volume 2',
    blurb: 'B',
  })
  expect(bookWith({ title: '', book: { shelf: 3 } }, 'worksheet', { heading: 'H' })).toEqual({
    shelf: 3,
    worksheet: { heading: 'H' },
  })
})
