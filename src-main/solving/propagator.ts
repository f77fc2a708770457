import type { Cells } from '@shared/board/values'
import type { Budget } from './budget'

/** The values still open to each cell, as masks. */
export interface Domains {
  readonly masks: Int32Array
  /** Inner-loop steps, as a measure of work. */
  steps: number
  /** What a propagator that is slow to set up must keep to. */
  readonly budget?: Budget
  /** Cuts a cell down to these values. False if none is left. */
  keep(cell: number, values: number): boolean
  /** Told that each of these values is in one of the cells. False if that cannot be. */
  mustHold(cells: Cells, values: number): boolean
}

/** Reasoning over some cells. Once they all have one value, it must hold exactly or fail. */
export abstract class Propagator<D extends Domains = Domains> {
  /** A dear one waits until all the others have run dry. */
  readonly isDear: boolean = false
  /** Whether a second pass would find nothing new, so that its own changes need not wake it. */
  readonly isThorough: boolean = false
  readonly cells: Cells

  constructor(cells: Cells) {
    // V8 has several sorts of array, and recompiles a propagator for each one that it meets.
    const plain: number[] = []
    for (let i = 0; i < cells.length; i++) plain.push(cells[i] | 0)
    this.cells = plain
  }

  /** False on a contradiction. */
  abstract narrow(domains: D): boolean
}
