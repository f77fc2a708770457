import { InvalidArgumentError, Option } from 'commander'
import { ENGINE_NAMES } from '@shared/verdict'

export const wholeNumberFrom = (min: number) => (text: string) => {
  const value = Number(text)
  if (text.trim() && Number.isSafeInteger(value) && value >= min) return value
  throw new InvalidArgumentError(`It must be a whole number from ${min} up.`)
}

function seconds(text: string): number {
  if (Number(text) > 0) return Number(text)
  throw new InvalidArgumentError('It must be a number of seconds above 0.')
}

export const FILES = ['<file...>', 'files in any readable format, or - for standard input'] as const

export const jsonOption = () => new Option('--json', 'print one JSON line per puzzle')

export const engineOption = () =>
  new Option('--engine <engine>', 'the solver to use').choices(ENGINE_NAMES).default('auto')

export const timeoutOption = (usual = 60) =>
  new Option('--timeout <seconds>', 'time allowed for each puzzle')
    .argParser(seconds)
    .default(usual)
