import { once } from 'node:events'
import { fstatSync, writeFileSync } from 'node:fs'
import { messageOf } from '@shared/base/words'

export const NOT_MET = 1
export const BAD_INPUT = 2
export const INTERRUPTED = 130

/** The input is unreadable, or the call is wrong. Any other error is a request that was not met. */
export class WrongCall extends Error {}

/** For `catch`, on work that can fail only by what it was given. */
export function blameCall(error: unknown): never {
  throw new WrongCall(messageOf(error))
}

/** Writes over the last line of progress. A log, as against a terminal, gets none. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`)
}

export const warn = (message: string): void =>
  void process.stderr.write(`regent: warning: ${printable(message)}\n`)

/** The worst status wins. */
export function failWith(status: number, message?: string): void {
  if (message) process.stderr.write(`regent: ${printable(message)}\n`)
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status)
}

/** Keeps escape codes in a title or a file from steering the terminal. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, '\uFFFD')

function endAfter(error: NodeJS.ErrnoException): never {
  if (error.code !== 'EPIPE') failWith(NOT_MET, `could not write: ${error.message}`)
  process.exit()
}

const printsToFile = fstatSync(1).isFile()

export async function print(text: string): Promise<void> {
  try {
    // Node's own stream takes a short write to a file for a whole one.
    if (printsToFile) writeFileSync(1, `${text}\n`)
    else if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain')
  } catch (error) {
    endAfter(error as NodeJS.ErrnoException)
  }
}

export function endQuietlyWhenOutputCloses(): void {
  process.stdout.on('error', endAfter)
  // A terminal that has closed must not keep the results from being saved.
  process.stderr.on('error', () => {})
}

/** Aborts when the user or the system asks for an end. */
export function interruption(): AbortSignal {
  const controller = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => controller.abort())
  return controller.signal
}

/** Lines up columns: the first `names` of them to the left, and the figures to the right. */
export function alignColumns(rows: string[][], names: number): string[] {
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => row[i].length)))
  return rows.map((row) =>
    row
      .map((cell, i) => (i < names ? cell.padEnd(widths[i]) : cell.padStart(widths[i])))
      .join('  ')
      .trimEnd(),
  )
}
