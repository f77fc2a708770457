import { extname } from 'node:path'
import { InvalidArgumentError, Option, type Command, type OptionValues } from 'commander'
import { typedColour } from '@shared/base/colour'
import { today } from '@shared/base/days'
import { distinct, groupBy } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import { isDay } from '@shared/board/schedule'
import { TONE_NAMES } from '@shared/draw/tones'
import { KIND_NAMES, RULES, type KindName } from '@shared/kinds'
import { CONTENDERS, type Contender } from '@shared/lab/contenders'
import { PER_PAGE } from '@shared/publish/options'
import { TRIM_ADVICE, trimOf } from '@shared/publish/trim'
import { IMAGE_FORMATS, type ImageFormat } from '@shared/puzzles/format-names'
import { adviceOn } from '@shared/puzzles/generation'
import { DIFFICULTIES } from '@shared/puzzles/logic'
import { MOST_HARD_MOMENTS } from '@shared/puzzles/demands'
import { ENGINE_NAMES } from '@shared/puzzles/verdict'
import { USUAL } from '@main/api/defaults'

export const wholeNumberFrom =
  (min: number, max = Infinity) =>
  (text: string) => {
    const value = Number(text)
    if (text.trim() && Number.isSafeInteger(value) && value >= min && value <= max) return value
    throw new InvalidArgumentError(
      `It must be a whole number from ${min} ${max < Infinity ? `to ${max}` : 'up'}.`,
    )
  }

function seconds(text: string): number {
  if (Number(text) > 0) return Number(text)
  throw new InvalidArgumentError('It must be a number of seconds above 0.')
}

export function engineList(text: string): Contender[] {
  const names = text.split(',').flatMap((name) => name.trim() || [])
  const engines = names.flatMap((name) =>
    CONTENDERS.filter((engine) => name === engine || name === 'all'),
  )
  const isKnown = (name: string) => name === 'all' || engines.some((engine) => engine === name)
  if (names.length > 0 && names.every(isKnown)) return distinct(engines)
  throw new InvalidArgumentError(`The engines are ${listed(CONTENDERS)}.`)
}

export function enginePair(text: string): Contender[] {
  const engines = engineList(text)
  if (engines.length === 2) return engines
  throw new InvalidArgumentError('It must be two different engines, such as sat,auto.')
}

export interface ImageTarget {
  path: string
  format: ImageFormat
}

export function imageTarget(path: string): ImageTarget {
  const format = IMAGE_FORMATS.find((name) => extname(path).toLowerCase() === `.${name}`)
  if (format) return { path, format }
  throw new InvalidArgumentError('It must end in .svg or .png.')
}

export const pathEnding =
  (...endings: string[]) =>
  (path: string): string => {
    if (endings.includes(extname(path).toLowerCase())) return path
    throw new InvalidArgumentError(`It must end in ${listed(endings, 'or')}.`)
  }

/** `--no-x` for each `--x` of these names, and the reverse. Help leaves them out. */
export const oppositeFlags = ({ options }: Command, names: string[]): Option[] =>
  options
    .filter((option) => !option.required && names.includes(option.attributeName()))
    .map((option) =>
      new Option(
        option.negate ? `--${option.name().slice('no-'.length)}` : `--no-${option.name()}`,
      ).hideHelp(),
    )

/** Without the `true` that a `--no-…` flag has when it is not given, which would overrule a pack's own. */
export function typedFlags<Flags extends OptionValues>(command: Command): Flags {
  const isImplied = ([name, value]: [string, unknown]) =>
    value === true && command.getOptionValueSource(name) === 'default'
  const entries = Object.entries(command.opts()).filter((entry) => !isImplied(entry))
  return Object.fromEntries(entries) as Flags
}

export function trimSize(text: string): string {
  if (trimOf(text)) return text
  throw new InvalidArgumentError(`It must be ${TRIM_ADVICE}.`)
}

export function puzzlesPerPage(text: string): number {
  const count = PER_PAGE.find((choice) => choice === Number(text))
  if (count) return count
  throw new InvalidArgumentError(`It must be ${listed(PER_PAGE, 'or')}.`)
}

export function kindName(text: string): KindName {
  const kind = KIND_NAMES.find((name) => name === text)
  if (kind) return kind
  throw new InvalidArgumentError(`It must be ${listed(KIND_NAMES, 'or')}.`)
}

export const sizeList = (text: string): number[] => text.split(',').map(wholeNumberFrom(1))

/** A flag for each option that any kind's generator has. */
export function generatorFlags(): Option[] {
  const uses = KIND_NAMES.flatMap((kind) =>
    Object.entries(RULES[kind].generator.options).map(([name, option]) => ({ kind, name, option })),
  )
  return [...groupBy(uses, ({ name }) => name)].flatMap(([name, alike]) => {
    const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`
    const type = typeof alike[0].option.choices[0]
    const saying = ({ option }: (typeof alike)[number]) =>
      type === 'boolean' ? option.label.toLowerCase() : adviceOn(option)
    const help = [...groupBy(alike, saying)].map(
      ([said, same]) => `${same.map(({ kind }) => kind).join(', ')}: ${said}`,
    )
    const off = alike.flatMap(({ kind, option }) =>
      option.whenOff ? `${kind}: ${option.whenOff}` : [],
    )
    const negation = off.length > 0 ? [new Option(`--no-${flag.slice(2)}`, off.join('; '))] : []
    if (type === 'boolean') return [new Option(flag, help.join('; ')), ...negation]
    if (type === 'string') return new Option(`${flag} <${name}>`, help.join('; '))
    return new Option(`${flag} <n>`, help.join('; ')).argParser(wholeNumberFrom(1))
  })
}

export const difficultyOption = (flags: string, description: string) =>
  new Option(flags, description).choices(DIFFICULTIES)

const oneMore = (name: string, names: string[] = []) => [...names, name]

export const colourList = (text: string, others?: string[]): string[] =>
  oneMore(colourCode(text), others)

export const paletteOption = (description: string): Option =>
  new Option('--palette <name>', description).choices(TONE_NAMES)

export const avoidOption = (description: string): Option =>
  new Option('--avoid <file>', `${description}; repeatable`).argParser(oneMore)

export function lastDay(text: string): string {
  const day = text.toLowerCase() === 'today' ? today() : text
  if (isDay(day)) return day
  throw new InvalidArgumentError('It must be a date such as 2027-03-31, or today.')
}

export const upToOption = (): Option =>
  new Option('--up-to <ceiling>', 'a difficulty or a technique: no step is harder')

export const demandFlags = (): Option[] => [
  upToOption(),
  new Option('--require <technique>', 'a technique that solving needs; repeatable').argParser(
    oneMore,
  ),
  new Option('--forbid <technique>', 'one that it does without; repeatable').argParser(oneMore),
  new Option(
    '--hard-moments <n>',
    'the fewest times that it needs a step of its own level',
  ).argParser(wholeNumberFrom(1, MOST_HARD_MOMENTS)),
]

export const kindOption = () =>
  new Option('--kind <kind>', 'what to read a text as, if it could be more than one kind').choices(
    KIND_NAMES,
  )

export const presolveOption = () =>
  new Option('--no-presolve', 'skip the Queens presolve rules in sat and cpsat')

export const jsonOption = () => new Option('--json', 'print one JSON line per puzzle')

export const engineOption = () =>
  new Option('--engine <engine>', 'the solver to use, or all to cross-check them')
    .choices([...ENGINE_NAMES, 'all'])
    .default('auto')

export const timeoutOption = (usual = USUAL.timeout) =>
  new Option('--timeout <seconds>', 'time allowed for each puzzle')
    .argParser(seconds)
    .default(usual)

export function boardSize(text: string): { size: number; height?: number } {
  const [size, height] = text.split(/(?<=^\d+)[x×]/i).map((side) => wholeNumberFrom(1)(side))
  return { size, height }
}

export function colourCode(text: string): string {
  const colour = typedColour(text)
  if (colour) return colour
  throw new InvalidArgumentError('It must be a colour such as 1a2b3c.')
}
