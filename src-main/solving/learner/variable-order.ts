const DECAY = 0.92

/** A max-heap of variables, ranked by how often they took part in recent conflicts. */
export class VariableOrder {
  private readonly activity: Float64Array
  private readonly heap: Int32Array
  private readonly place: Int32Array
  private length = 0
  private increment = 1

  constructor(variables: number) {
    this.activity = new Float64Array(variables + 1)
    this.heap = new Int32Array(variables + 1)
    this.place = new Int32Array(variables + 1).fill(-1)
    for (let variable = 1; variable <= variables; variable++) this.insert(variable)
  }

  insert(variable: number): void {
    if (this.place[variable] < 0) this.siftUp(variable, this.length++)
  }

  bump(variable: number, weight = 1): void {
    this.activity[variable] += this.increment * weight
    if (this.place[variable] >= 0) this.siftUp(variable, this.place[variable])
  }

  decay(): void {
    this.increment /= DECAY
    if (this.increment < 1e100) return
    this.increment *= 1e-100
    for (let i = 0; i < this.activity.length; i++) this.activity[i] *= 1e-100
  }

  /** Removes and returns the most active variable, or 0 when there is none. */
  pop(): number {
    if (this.length === 0) return 0
    const { heap, place, activity } = this
    const top = heap[0]
    const last = heap[--this.length]
    let at = 0
    for (let child = 1; child < this.length; child = 2 * at + 1) {
      if (child + 1 < this.length && activity[heap[child + 1]] > activity[heap[child]]) child++
      if (activity[heap[child]] <= activity[last]) break
      heap[at] = heap[child]
      place[heap[at]] = at
      at = child
    }
    heap[at] = last
    place[last] = at
    place[top] = -1
    return top
  }

  private siftUp(variable: number, at: number): void {
    const { heap, place, activity } = this
    while (at > 0) {
      const parent = (at - 1) >> 1
      if (activity[heap[parent]] >= activity[variable]) break
      heap[at] = heap[parent]
      place[heap[at]] = at
      at = parent
    }
    heap[at] = variable
    place[variable] = at
  }
}
