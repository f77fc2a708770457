import { clamp } from '@shared/base/lists'
import { lumaOf, type Pixels } from './pixels'

/**
 * A byte for each pixel, laid out for the edges that run one way: upright ones, or level ones. A
 * position is *across* those edges, up to `breadth`, or *along* them, up to `length`.
 */
export interface Plane {
  breadth: number
  length: number
  values: Uint8Array
}

type Direction = 'upright' | 'level'

/** A step in colour is averaged over this many pixels along its edge, to bridge dashes. */
const SMOOTHING = 5
/** JPEG leaves echoes beside a line. They are this near it, and under this share of its step. */
const ECHO_REACH = 5
const ECHO_SHARE = 0.35
/** JPEG blurs hue more than brightness, so hue counts for less. */
const HUE_WEIGHT = 0.4

function stepsOf({ width, height, data }: Pixels, direction: Direction): Plane {
  const [breadth, length] = direction === 'upright' ? [width, height] : [height, width]
  const [acrossStride, alongStride] = direction === 'upright' ? [4, 4 * width] : [4 * width, 4]
  const values = new Uint8Array(breadth * length)
  const sums = new Int32Array(3 * breadth)
  const reach = (SMOOTHING - 1) / 2
  const add = (along: number, sign: number) => {
    let at = clamp(along, 0, length - 1) * alongStride
    for (let i = 0; i < sums.length; i += 3, at += acrossStride) {
      sums[i] += sign * data[at]
      sums[i + 1] += sign * data[at + 1]
      sums[i + 2] += sign * data[at + 2]
    }
  }
  for (let along = -reach; along < reach; along++) add(along, 1)
  for (let along = 0; along < length; along++) {
    add(along + reach, 1)
    for (let across = 1, i = 0; across < breadth - 1; across++, i += 3) {
      const r = sums[i + 6] - sums[i]
      const b = sums[i + 8] - sums[i + 2]
      const luma = lumaOf(r, sums[i + 7] - sums[i + 1], b)
      const hue = HUE_WEIGHT * Math.max(Math.abs(r - luma), Math.abs(b - luma))
      values[along * breadth + across] = Math.max(Math.abs(luma), hue) / SMOOTHING
    }
    add(along - reach, -1)
  }
  return { breadth, length, values }
}

/** Marks with a 1 each pixel that is on an edge: a step in colour of `faintest` or more. */
export function edgePixelsOf(pixels: Pixels, direction: Direction, faintest: number): Plane {
  const { breadth, length, values: steps } = stepsOf(pixels, direction)
  const values = new Uint8Array(steps.length)
  for (let i = 0; i < steps.length; i++) {
    if (steps[i] < faintest) continue
    const last = Math.min(i + ECHO_REACH, steps.length - 1)
    let strongest = 0
    for (let j = Math.max(0, i - ECHO_REACH); j <= last; j++)
      strongest = Math.max(strongest, steps[j])
    if (steps[i] >= ECHO_SHARE * strongest) values[i] = 1
  }
  // A board may be cropped to its very edge.
  for (let i = 0; i < values.length; i += breadth) values[i] = values[i + breadth - 1] = 1
  return { breadth, length, values }
}
