import type { Random } from '@shared/base/random'
import { starsOf, type Queens } from '@shared/kinds/queens/schema'
import type { Budget } from '@main/solving/budget'
import { Position } from '../logic/position'
import { GROWING } from './limits'

/** A random solution, or null if a short search finds none. */
export function randomAnswer(start: Position, random: Random, budget: Budget): number[] | null {
  const { units, size, stars } = start.layout
  const order = random.shuffled(units)
  let guesses = GROWING.guesses * size * stars

  function extend(position: Position): number[] | null {
    if (position.isBroken) return null
    if (position.isSolved()) return position.queens()
    let tightest = -1
    for (const unit of order) {
      if (position.need(unit) === 0) continue
      if (tightest < 0 || position.count(unit) < position.count(tightest)) tightest = unit
    }
    for (const cell of random.shuffled(position.openCells(tightest))) {
      if (guesses-- <= 0) break
      budget.spend(4)
      const trial = position.copy()
      trial.place(cell)
      const answer = extend(trial)
      if (answer) return answer
    }
    return null
  }
  return extend(start)
}

/** An answer that tries to give each blank pocket queens, and so a region of its own. */
export function answerFor(board: Queens, pockets: number[][], random: Random, budget: Budget) {
  let position = Position.of(board)
  let answer = randomAnswer(position, random, budget)
  for (const pocket of pockets) {
    const open = pocket.filter((cell) => position.isPossible(cell))
    if (!answer || open.length === 0) continue
    const placed = answer.filter((cell) => open.includes(cell))
    const isServed = placed.length >= starsOf(board)
    const trial = position.copy()
    trial.apply({ queens: random.shuffled(isServed ? placed : open).slice(0, starsOf(board)) })
    const better: number[] | null = isServed ? answer : randomAnswer(trial, random, budget)
    if (better) [position, answer] = [trial, better]
  }
  return answer
}
