import { setTimeout as delay } from 'node:timers/promises'

/** The page is blocked meanwhile, so this is a small part of a frame. */
const LONGEST_WAIT_MS = 4

let awaited: { id: number; report: Promise<unknown> } | undefined

/** Returns the function to call with whatever this job reports. Only the newest job is watched. */
export function watchReports(id: number): (report: unknown) => void {
  let settle: (report: unknown) => void
  awaited = { id, report: new Promise((resolve) => (settle = resolve)) }
  return (report) => settle(report)
}

/** Null if it does not come at once. */
export const firstReport = async (id: unknown): Promise<unknown> =>
  awaited && awaited.id === id ? Promise.race([awaited.report, delay(LONGEST_WAIT_MS, null)]) : null
