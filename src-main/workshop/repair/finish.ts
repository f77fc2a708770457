import { Random } from '@shared/base/random'
import { plural } from '@shared/base/words'
import { regionCells } from '@shared/board/regions'
import type { Puzzle } from '@shared/kinds'
import type { Advice } from '@shared/puzzles/advice'
import type { Demands } from '@shared/puzzles/demands'
import type { Look } from '@shared/puzzles/looks'
import { regionsOf } from '@main/families/regions/painting'
import { stopReason, type Budget } from '@main/solving/budget'
import { ladderFault, withDemandsRead } from '../demands/reading'
import { Finisher, type Faults } from './finisher'
import { groundFor } from './ground'
import { localFixes } from './local-fixes'
import { clashIn, nothingFound, refusal } from './obstacles'
import { concluded } from './repair'
import { Session } from './session'
import type { Report } from './shortlist'
import { orderText } from './steering'

/** What had to give, of what a setter would want. */
function noteOn({ loneCells, swelling, idleClues }: Faults): string | undefined {
  if (loneCells > 0) return 'No finished board was found without a new region of one cell.'
  if (swelling > 0) return 'No finished board was found in which the drawn regions grow less.'
  if (idleClues > 0) return `This leaves ${plural(idleClues, 'clue')} of yours redundant.`
}

function whyNot(session: Session, what: string, stopped?: string): string {
  const isBlank = session.repairer.undrawn(session.original).length === session.cells.length
  const advice = isBlank ? 'A smaller board is easier.' : 'What is drawn may have to change.'
  return `${nothingFound(session, what, stopped)} ${advice}`
}

/** Names the clash, if the drawing has one, and offers the least change that ends it. */
function failure(session: Session, fault?: string, stopped?: string): Advice {
  let advice: Advice | undefined
  stopReason(() => {
    const clash = !fault && clashIn(session.original, session.budget)
    if (!clash) return
    advice = { suggestions: [], obstacle: `It cannot be finished as drawn: ${clash.reason}.` }
    const [suggestion] = localFixes(session)
    if (suggestion) advice.compromise = { label: 'A small change first', suggestion }
  })
  const obstacle = fault ?? whyNot(session, 'way to finish the board', stopped)
  return advice ?? concluded(session, { suggestions: [], obstacle })
}

/**
 * Draws the rest of a board round what is there, and adds as little as it can. It gets as near to
 * a difficulty as it can, but meets the other demands and the marks, or gives nothing.
 */
export function complete(
  puzzle: Puzzle,
  seed: number | string,
  { style, palette, ...asked }: Demands & Look,
  budget: Budget,
  report: Report = () => {},
): Advice {
  const demands = withDemandsRead(asked, puzzle.kind)
  const random = new Random(seed)
  const session = new Session(puzzle, random, budget)
  const ground = groundFor(puzzle, { style, palette }, random)
  const styled = ground?.zones ? [new Session(puzzle, random, budget, ground.zones)] : []
  let finisher = new Finisher(session, demands)
  let fault: string | undefined
  let unmet: string | undefined
  const stopped = stopReason(() => {
    fault = refusal(session)
    // A board that cannot be finished in the style is still finished.
    for (const each of fault ? [] : [...styled, session]) {
      finisher = new Finisher(each, demands)
      finisher.findOne()
      if (finisher.best) break
    }
    unmet = finisher.best && ladderFault(finisher.best.suggestion.puzzle, demands)
    if (finisher.best && !unmet)
      finisher.improve((searched) => report({ suggestions: [], searched }))
  })
  if (!finisher.best) return failure(session, fault, stopped)
  const { suggestion, faults } = finisher.best
  if (faults.order > 0)
    return {
      suggestions: [],
      obstacle: unmet
        ? `${unmet}.`
        : whyNot(session, `finished board that ${orderText(puzzle, demands)}`, stopped),
      compromise: { label: 'Without that', suggestion },
    }
  if (suggestion.cells.length === 0)
    return { suggestions: [], obstacle: 'Nothing is left to draw.' }
  const note = noteOn(faults) ?? ground?.noteOn(suggestion.puzzle)
  const [before, after] = [puzzle, suggestion.puzzle].map(regionsOf)
  const added = [...regionCells(after).keys()].filter((region) => !before.includes(region))
  const made = {
    ...suggestion,
    added,
    puzzle: ground?.coloured(suggestion.puzzle) ?? suggestion.puzzle,
  }
  return concluded(session, { suggestions: [made], ...(note && { note }) })
}
