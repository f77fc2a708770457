import { readFileSync } from 'node:fs'
import { setTimeout as pause } from 'node:timers/promises'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { range } from '@shared/base/lists'
import { rulesOf } from '@shared/kinds'
import { flow, shownShapes } from '@shared/kinds/pipes/shapes'
import { generated } from '../publish/support'
import { BROWSERS, launch, pageOf, PHONE, siteFor } from '../support/browsers'
import { regent } from '../support/cli'

const easy = (kind, size, ...flags) =>
  generated(kind, `--size=${size}`, '--difficulty=easy', ...flags)[0]
const [queens, sudoku, large, killer] = [
  easy('queens', 5),
  easy('sudoku', 4),
  easy('sudoku', 16),
  easy('sudoku', 9, '--variant=killer'),
]
const [pipes, widePipes] = [easy('pipes', 5), easy('pipes', 24)]

function answerTo(puzzle) {
  const [{ solutions }] = regent(['check', '-', '--json'], [puzzle]).json()
  return rulesOf(puzzle).values(puzzle, solutions[0])
}
const answer = answerTo(sudoku)
const emptyIn = ({ givens }) => [...givens.keys()].filter((cell) => !givens[cell])
const [first, second, third] = emptyIn(sudoku)

async function enter(player, cells) {
  for (const cell of cells) {
    await player.click(sudoku, cell)
    await player.page.keyboard.press(`${answer[cell]}`)
  }
}

const valuesOf = async (player) => (await player.progress())?.marks.values
const dayAt = (offset) => new Date(Date.now() + offset * 864e5).toLocaleDateString('sv')

for (const choice of BROWSERS) {
  describe.skipIf(choice.isMissing)(`playing in ${choice.name}`, () => {
    let browser
    beforeAll(async () => (browser = await launch(choice)))
    afterAll(() => browser?.close())
    const play = async (puzzles, viewport?) =>
      (await siteFor(browser, pageOf(puzzles))).open('', viewport)

    test('two tabs lose nothing of each other’s, and a solve stands', async () => {
      const site = await siteFor(browser, pageOf([sudoku]))
      const older = await site.open()
      await enter(older, [first])
      const newer = await site.open()
      await enter(newer, [second])
      await older.page.bringToFront()
      await enter(older, [third])
      const entered = async () =>
        (await valuesOf(older)).filter((_, cell) => [first, second, third].includes(cell))
      await expect.poll(entered).toEqual([answer[first], answer[second], answer[third]])
      await newer.page.bringToFront()
      await enter(newer, emptyIn(sudoku).slice(3))
      await newer.sees('.outcome', /Solved in/)
      await older.page.bringToFront()
      await older.sees('.outcome', /Solved in/)

      await older.press('See the board')
      const solved = await older.progress()
      await older.click(sudoku, first)
      await older.page.keyboard.press('Backspace')
      await pause(1200)
      expect(await older.progress()).toEqual(solved)
    })

    test('the clock starts at the first move, pauses, and comes back with Undo after a restart', async () => {
      const player = await play([sudoku])
      await pause(1200)
      expect(await player.text('.clock')).toBe('0:00')
      await enter(player, [first])
      await player.sees('.clock', /0:02/)
      await player.press('Pause')
      const paused = await player.text('.clock')
      await pause(1200)
      expect(await player.text('.clock')).toBe(paused)
      await player.press('Resume')
      await player.press('Restart')
      await player.press('Cancel')
      expect((await valuesOf(player))[first]).toBe(answer[first])
      await player.press('Restart')
      await player.press('Start again')
      await player.sees('.clock', /0:00/)
      await player.press('Hint')
      await player.press('Close')
      await player.press('Undo move')
      expect((await player.progress()).attempt.hints).toBe(1)
      expect((await valuesOf(player))[first]).toBe(answer[first])
      expect((await player.progress()).attempt.seconds).toBeGreaterThanOrEqual(2)
    })

    test('Check tells the truth of Pipes', async () => {
      const player = await play([pipes])
      await player.press('Check')
      await player.sees('.outcome', /nothing to check/)
      const [cell, right] = [pipes.source.cell, answerTo(pipes)[pipes.source.cell]]
      expect(flow(pipes, shownShapes(pipes)).arrives).toBe(false)
      for (let turns = 0; turns < 4; turns++) {
        await player.click(pipes, cell)
        const shape = (await valuesOf(player))[cell]
        await player.press('Check')
        if (shape !== right && shape !== shownShapes(pipes)[cell])
          await player.sees('.outcome', /One tile is wrong/)
        if (shape === right) await player.sees('.outcome', /No mistakes|you have not turned/)
      }
    })

    test('two figures make one number only in one place and at once', async () => {
      const player = await play([large])
      const { keyboard } = player.page
      const [cell] = emptyIn(large)
      const typed = async (between) => {
        await player.click(large, cell)
        await keyboard.press('1')
        await between()
        await keyboard.press('2')
        return (await valuesOf(player))[cell]
      }
      expect(await typed(() => pause(1000))).toBe(2)
      expect(
        await typed(() => keyboard.press('ArrowDown').then(() => keyboard.press('ArrowUp'))),
      ).toBe(2)
      expect(await typed(() => {})).toBe(12)
    })

    test('digits go in wherever the focus is, to many cells, and as either sort of mark', async () => {
      const player = await play([sudoku])
      const { keyboard, mouse } = player.page
      const marks = async () => (await player.progress()).marks
      await player.click(sudoku, first)
      await player.press('Check')
      await keyboard.press('2')
      expect((await marks()).values[first]).toBe(2)
      await keyboard.press('ArrowDown')
      await keyboard.press('ArrowUp')
      await player.sees('[data-cursor]', /: 2(?!, empty)/)
      await keyboard.press('Backspace')

      const row = range(4, first - (first % 4))
      await mouse.move(...(await player.centreOf(sudoku, row[0])))
      await mouse.down()
      await mouse.move(...(await player.centreOf(sudoku, row[3])), { steps: 6 })
      await mouse.up()
      await keyboard.down('Shift')
      await keyboard.press(`Digit${answer[first]}`)
      await keyboard.up('Shift')
      await player.press('Corner marks')
      await keyboard.press('4')
      const inRow = (mask) =>
        sudoku.givens.map((given, cell) => (row.includes(cell) && !given ? mask : 0))
      expect(await marks()).toMatchObject({
        notes: inRow(1 << answer[first]),
        corners: inRow(1 << 4),
      })
      await player.press('Corner marks')
      await enter(player, [first])
      expect((await marks()).notes.filter((_, cell) => cell !== first)).toEqual(Array(15).fill(0))
    })

    test('progress and links outlast a new edition', async () => {
      const site = await siteFor(browser, pageOf([queens, sudoku]))
      const before = await site.open('1')
      await before.click(queens, 7)
      const [link, saved] = [
        await before.page.evaluate(() => location.hash.slice(1)),
        await before.progress(),
      ]
      await before.page.close()
      const regions = queens.regions.map((region) => (region + 1) % 5)
      site.html = pageOf([
        pipes,
        { ...queens, regions, title: 'Again', colours: { 0: '#112233' }, shelf: 4 },
        sudoku,
      ])
      const after = await site.open(link)
      expect(await after.page.title()).toBe('2. Again · Test')
      await after.click(queens, 20)
      expect((await after.progress()).marks.notes[7]).toBe(saved.marks.notes[7])
      expect(saved.marks.notes[7]).not.toBe(0)
    })

    test('progress that version 1 stored carries over', async () => {
      const { puzzles, storage } = JSON.parse(
        readFileSync('test/fixtures/page-progress-v1.json', 'utf8'),
      )
      const player = await play(puzzles.map((puzzle) => ({ ...puzzle, chapter: 'New' })))
      await player.page.evaluate((storage) => Object.assign(localStorage, storage), storage)
      await player.page.reload()
      await player.sees('main', /1 of 2 solved.*Solved in 1:16.*Carry on from 0:42/s)
      await player.press('Next unsolved')
      await player.click(puzzles[1], 1)
      await player.page.keyboard.press('3')
      expect((await player.progress()).marks).toMatchObject({
        values: puzzles[1].givens.with(0, 1).with(1, 3),
        // Of the 3 and the 4 that were pencilled in, the 3 is now tidied away.
        notes: [0, 0, 0, 1 << 4, ...Array(12).fill(0)],
      })
    })

    test('a year of puzzles is readable and findable, and Back keeps the place', async () => {
      const title = (i) => `A rather long title for the puzzle of day ${i}`
      const player = await play(
        range(365, 1).map((i) => ({ ...queens, title: title(i) })),
        PHONE,
      )
      const { page } = player
      const isCut = (title) =>
        title.scrollWidth > title.clientWidth || title.scrollHeight > title.clientHeight + 1
      expect(await page.$eval('li strong', isCut)).toBe(false)
      await (await page.$$('li a'))[200].click()
      await player.sees('h1', /day 201/)
      await page.evaluate(() => history.back())
      const isInView = () =>
        page.$$eval(
          'li a',
          (all) =>
            Math.abs(all[200]?.getBoundingClientRect().top - innerHeight / 2) < innerHeight / 2,
        )
      await expect.poll(isInView).toBe(true)
      await page.type('input[type=search]', 'day 364')
      await expect.poll(() => player.text('li strong')).toBe(`364. ${title(364)}`)
    })

    test('a dated pack opens on today, and hides what is to come', async () => {
      const days = [-1, 0, 1].map((offset, i) => ({
        ...[queens, sudoku, pipes][i],
        title: `Day ${offset}`,
        date: dayAt(offset),
      }))
      const site = await siteFor(browser, pageOf(days))
      const player = await site.open()
      await player.sees('h1', /Day 0/)
      await player.press('All puzzles')
      await expect.poll(() => player.text('li strong')).toBe('Day 0\nDay -1')
      expect(await player.page.$('[aria-label=Calendar] [aria-current=date]')).not.toBeNull()
      await (await site.open('3')).sees('main', /That puzzle comes out on/)
    })

    test.each([
      [375, 553, 330],
      [667, 331, 290],
    ])('at %i×%i the board is large, and all the keys show', async (width, height, least) => {
      const player = await play([killer], { width, height, hasTouch: true })
      expect((await player.box('.sheet')).width).toBeGreaterThan(least)
      const pad = await player.box('.pad')
      expect([pad.x + pad.width <= width, pad.y + pad.height <= height]).toEqual([true, true])
    })

    test('a finger that slips still taps, and one that drags a zoomed Pipes board pans it', async () => {
      const player = await play([queens], PHONE)
      const { x, y, width } = await player.box('.sheet')
      const nearEdge = [Math.round(x + width / 5 - 2), Math.round(y + width / 10)]
      for (let taps = 0; taps < 2; taps++)
        await player.touch(nearEdge, [nearEdge[0] + 3, nearEdge[1]])
      await expect.poll(() => valuesOf(player)).toEqual([1, ...Array(24).fill(0)])

      const wide = await play([widePipes], PHONE)
      await wide.press('Zoom in')
      await wide.press('Zoom in')
      const before = await wide.box('.sheet')
      await wide.touch([200, 250], [180, 240], [140, 220])
      await expect.poll(async () => (await wide.box('.sheet')).x).toBeLessThan(before.x - 30)
      expect(await wide.progress()).toBeUndefined()
    })

    test('hints explain, a reveal is shown, and the result owns up to both', async () => {
      const player = await play([{ ...sudoku, title: 'Monday' }])
      await player.click(sudoku, first)
      await player.page.keyboard.press(`${(answer[first] % 4) + 1}`)
      await player.press('Hint')
      await player.sees('[role=note]', /mistake|more than once|twice|repeat/i)
      await player.press('Close')
      await player.press('Reveal a cell')
      await player.press('Reveal')
      await player.sees('.outcome', new RegExp(`Revealed r\\dc\\d: ${answer[first]}`))
      for (let left = emptyIn(sudoku).length - 1; left > 0; left--) {
        await player.press('Hint')
        await player.sees('[role=note]', /r\dc\d/)
        await player.press('Fill it in')
      }
      const result = await (
        await player.page.waitForSelector('textarea')
      ).evaluate(({ value }) => value)
      expect(result).toMatch(/Monday.*Solved in \d:\d\d with \d+ hints and 1 reveal/s)
    })
  })
}

test('a page holds no memo, and nothing that an iPhone with iOS 16 lacks', () => {
  const html = pageOf([{ ...sudoku, memo: 'My secret', shelf: 'Another secret' }])
  expect(html).not.toMatch(/(My|Another) secret/)
  expect(
    html.match(
      /light-dark\(|popovertarget|showPopover|Object\.groupBy|withResolvers|checkVisibility/g,
    ),
  ).toBeNull()
})
