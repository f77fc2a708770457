import { readFileSync } from 'node:fs'
import { createCanvas } from 'canvas'
import { create } from 'fontkit'
import { describe, expect, test } from 'vitest'
import { FONT_FILES, penOf } from '@main/publish/canvas'
import { range } from '@shared/base/lists'
import { layOutBook } from '@shared/publish/book'
import { sheetPicture } from '@shared/publish/pictures'
import { directed, fontLacks } from '@shared/publish/type'
import { FIXTURES } from '../contract/fixtures'
import { regent } from '../support/cli'
import { scratch } from '../support/scratch'
import { editionOf, hasPoppler, poppler } from './support'
import { drawPage } from '@shared/publish/printed'

const { queens, kenken } = FIXTURES

function exported(name, puzzles, ...flags) {
  const path = scratch().path(name)
  return { path, ...regent(['export', '-', '-o', path, ...flags], puzzles) }
}

describe('direction', () => {
  test.each([
    ['שלום!', true],
    ['12 «مرحبا» abc', true],
    ['\u200fabc', true],
    ['Hello שלום!', false],
    ['12!', false],
  ])('of %s is right to left: %s', (text, expected) => {
    expect(directed(text) !== text).toBe(expected)
  })

  test.skipIf(!hasPoppler)('puts a Hebrew title’s final mark on its left, in a PDF', () => {
    const { path } = exported('a.pdf', [{ ...queens.unique, title: 'שלום abc !' }])
    const boxes = poppler('pdftotext', '-bbox', path, '-')
    const leftOf = (word) => Number(new RegExp(`xMin="([\\d.]+)"[^>]*>${word}<`).exec(boxes)[1])
    expect(leftOf('!')).toBeLessThan(leftOf('abc'))
  })

  test('is kept on every line of a book or a sheet, wrapped or cut short', () => {
    const long = `${'שלום abc עולם '.repeat(12)}!`
    const puzzle = { ...queens.unique, title: long, author: `${long}?` }
    const edition = editionOf([puzzle, puzzle], { author: long })
    edition.pack.title = long
    const lines = []
    const pen = penOf(createCanvas(10, 10).getContext('2d'))
    pen.fillText = (text) => void lines.push(text)
    const book = layOutBook(edition)
    book.pages.forEach((_, i) => drawPage(pen, book, i + 1))
    sheetPicture(edition).draw(pen)
    const users = lines.filter((line) => /[א-ת]|abc/.test(line))
    expect(users.length).toBeGreaterThan(12)
    expect(users.filter((line) => !/^(By |\d · )?\u2067/.test(line))).toEqual([])
  })
})

describe('characters that the font lacks', () => {
  const titled = [
    { ...queens.unique, title: 'Ωж नमक' },
    { ...kenken.unique, title: 'ไทย' },
  ]

  test.each(['pdf', 'png', 'svg'])('are named for a .%s', (ending) => {
    const { status, stderr } = exported(`a.${ending}`, titled)
    expect(status).toBe(0)
    expect(stderr).toMatch(/warning: puzzle 1 .*lacks न म क in its title/)
    expect(stderr).toMatch(/warning: puzzle 2 .*lacks ไ ท ย in its title/)
  })

  test('need no warning on a lone board, which shows none of the user’s text', () => {
    const plain = exported('a.png', [{ ...queens.unique, title: '' }])
    const named = exported('a.png', [{ ...titled[0], author: 'ไทย', notes: 'ไทย' }])
    expect(readFileSync(named.path).equals(readFileSync(plain.path))).toBe(true)
    expect(named.stderr + exported('a.zip', titled).stderr).not.toContain('lacks')
  })

  test('are known from a list that matches the fonts', () => {
    const fonts = Object.values(FONT_FILES).map((file) => create(readFileSync(file)))
    const isVisible = (point) =>
      !/\p{Default_Ignorable_Code_Point}/u.test(String.fromCodePoint(point))
    const isWrong = (point) =>
      fontLacks(String.fromCodePoint(point)) ===
      fonts.every((font) => font.hasGlyphForCodePoint(point))
    expect(range(0x20000).filter(isVisible).filter(isWrong)).toEqual([])
  })
})
