import { extname } from 'node:path'
import { InvalidArgumentError, Option, type Command, type OptionValues } from 'commander'
import { typedColour } from '@shared/base/colour'
import { today } from '@shared/base/days'
import { distinct, groupBy } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import { isDay } from '@shared/board/schedule'
import { KIND_NAMES, RULES } from '@shared/kinds'
import { CONTENDERS, type Contender } from '@shared/lab/contenders'
import { PER_PAGE } from '@shared/publish/options'
import { TRIM_ADVICE, trimOf } from '@shared/publish/trim'
import { MOST_HARD_MOMENTS } from '@shared/puzzles/demands'
import { adviceOn } from '@shared/puzzles/generation'
import { USUAL } from '@main/api/defaults'

/** Reads an option's value. Where `read` gives nothing, the call is refused with the advice. */
const parser =
  <T>(advice: string, read: (text: string) => T | false | undefined) =>
  (text: string): T => {
    const value = read(text)
    if (value === undefined || value === false) throw new InvalidArgumentError(`It must ${advice}.`)
    return value
  }

export const wholeNumberFrom = (min: number, max = Infinity) =>
  parser(`be a whole number from ${min} ${max < Infinity ? `to ${max}` : 'up'}`, (text) => {
    const value = text.trim() ? Number(text) : NaN
    return Number.isSafeInteger(value) && value >= min && value <= max && value
  })

export const pathEnding = (...endings: string[]) =>
  parser(
    `end in ${listed(endings, 'or')}`,
    (path) => endings.includes(extname(path).toLowerCase()) && path,
  )

const seconds = parser('be a number of seconds above 0', (text) => Number(text) > 0 && Number(text))

export const trimSize = parser(`be ${TRIM_ADVICE}`, (text) => trimOf(text) && text)

export const colourCode = parser('be a colour such as 1a2b3c', typedColour)

export const puzzlesPerPage = parser(`be ${listed(PER_PAGE, 'or')}`, (text) =>
  PER_PAGE.find((count) => count === Number(text)),
)

export const lastDay = parser('be a date such as 2027-03-31, or today', (text) =>
  text.toLowerCase() === 'today' ? today() : isDay(text) && text,
)

export const sizeList = (text: string): number[] => text.split(',').map(wholeNumberFrom(1))

export function boardSize(text: string): { size: number; height?: number } {
  const [size, height] = text.split(/(?<=^\d+)[x×]/i).map(wholeNumberFrom(1))
  return { size, height }
}

export function engineList(text: string): Contender[] {
  const names = text.split(',').flatMap((name) => name.trim() || [])
  const found = names.map((name) => CONTENDERS.filter((each) => name === each || name === 'all'))
  if (names.length > 0 && found.every(({ length }) => length > 0)) return distinct(found.flat())
  throw new InvalidArgumentError(`The engines are ${listed(CONTENDERS)}.`)
}

export const enginePair = parser('be two different engines, such as sat,auto', (text) => {
  const engines = engineList(text)
  return engines.length === 2 && engines
})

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

export const choice = (flags: string, description: string, choices: readonly string[]): Option =>
  new Option(flags, description).choices(choices)

export const repeatable = (flags: string, description: string, read = (text: string) => text) =>
  new Option(flags, `${description}; repeatable`).argParser((text, earlier: string[] = []) => [
    ...earlier,
    read(text),
  ])

export const upToOption = (): Option =>
  new Option('--up-to <ceiling>', 'a difficulty or a technique: no step is harder')

export const demandFlags = (): Option[] => [
  upToOption(),
  repeatable('--require <technique>', 'a technique that solving needs'),
  repeatable('--forbid <technique>', 'one that it does without'),
  new Option(
    '--hard-moments <n>',
    'the fewest times that it needs a step of its own level',
  ).argParser(wholeNumberFrom(1, MOST_HARD_MOMENTS)),
]

export const presolveOption = () =>
  new Option('--no-presolve', 'skip the Queens presolve rules in sat and cpsat')

export const timeoutOption = (usual = USUAL.timeout) =>
  new Option('--timeout <seconds>', 'time allowed for each puzzle')
    .argParser(seconds)
    .default(usual)
