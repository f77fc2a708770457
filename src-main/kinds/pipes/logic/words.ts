import { cellName } from '@shared/base/grid'
import { distinct, groupBy } from '@shared/base/lists'
import { listed, plural } from '@shared/base/words'
import { GAP, type Pipes } from '@shared/kinds/pipes/schema'
import { OFF_BOARD, type Way } from '../gates'
import type { DeadEnd } from './explorer'
import type { From, Position } from './position'

const FROM_NAMES = ['from the source', 'back from the drain']
const DIRECTIONS = ['up', 'right', 'down', 'left']
const MOST_NAMED = 8

/** What can stop the water: how to say so of the places, by name and by number. */
const OBSTACLES = {
  edge: ['off the board from', 'off the board from', 'tile'],
  gap: ['into the empty', 'into', 'empty cell'],
  used: ['into a tile already in use at', 'into', 'used tile'],
}

/** The sentences about one board. */
export class Words {
  constructor(
    private readonly puzzle: Pipes,
    private readonly position: Position,
  ) {}

  /** The cell at which a way that leads nowhere is stopped. */
  stopOf(way: Way): number {
    const next = this.position.after(way)
    return (next === OFF_BOARD ? way.gate : next) >> 2
  }

  continuation(from: From, run: Way[], blocked: Way[]): string {
    const [first, last] = [run[0], run[run.length - 1]]
    const course =
      run.length > 1
        ? `run on through ${plural(run.length, 'tile')}, from ${this.place(first)} to ${this.place(last)}`
        : `go ${this.turn(first)}`
    const reason = blocked.length > 0 ? `: any other turn runs ${this.stops(blocked)}` : ''
    return `Coming ${FROM_NAMES[from]}, the water can only ${course}${reason}.`
  }

  deadEnd(from: From, way: Way, { tiles, stops }: DeadEnd): string {
    const branches = stops.length > 2 ? `all ${stops.length} of its branches` : 'both its branches'
    const ending = stops.length > 1 ? `${branches} run` : 'then runs'
    return `${this.opening(from, way)} reaches ${plural(tiles.length, 'tile')}, and ${ending} ${this.stops(stops)}. ${this.closing(way)}`
  }

  trialRun(from: From, run: Way[]): string {
    return `${this.opening(from, run[0])} can follow the ${plural(run.length, 'outlined tile')} to complete the route, past nothing but dead ends. The puzzle has only one route, so this turn is right.`
  }

  deadWalks(from: From, way: Way, tiles: number): string {
    return `${this.opening(from, way)} reaches only the ${plural(tiles, 'outlined tile')}, none of which leads on to the rest of the route. ${this.closing(way)}`
  }

  whatIf(from: From, [way, ...forced]: Way[], stuck: number): string {
    const links = forced.map((each, i) => `${this.turn(each)} (${i + 2})`)
    const course =
      links.length > 0
        ? ` must go on ${listed(links)}, since every other turn ends among the outlined tiles. It then`
        : ''
    return `${this.opening(from, way)} (1)${course} gets no farther than the outlined tiles from ${cellName(this.puzzle, stuck)}, unless it uses a numbered tile again. ${this.closing(way)}`
  }

  private place({ gate }: Way): string {
    return cellName(this.puzzle, gate >> 2)
  }

  private turn(way: Way): string {
    return `${DIRECTIONS[way.exit]} at ${this.place(way)}`
  }

  private opening(from: From, way: Way): string {
    return `Coming ${FROM_NAMES[from]}, water that goes ${this.turn(way)}`
  }

  private closing(way: Way): string {
    return `So the route does not go ${DIRECTIONS[way.exit]} there.`
  }

  private stops(ways: Way[]): string {
    const obstacleOf = (way: Way) => {
      if (this.position.after(way) === OFF_BOARD) return OBSTACLES.edge
      return this.puzzle.tiles[this.stopOf(way)] === GAP ? OBSTACLES.gap : OBSTACLES.used
    }
    const clauses = [...groupBy(ways, obstacleOf)].map(([[named, counted, noun], alike]) => {
      const cells = distinct(alike.map((way) => this.stopOf(way)))
      if (cells.length > MOST_NAMED) return `${counted} one of ${plural(cells.length, noun)}`
      const names = cells.map((cell) => cellName(this.puzzle, cell))
      return `${named} ${listed(names, 'or')}`
    })
    return clauses.join(', or ')
  }
}
