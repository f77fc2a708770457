import { tick } from 'svelte'
import { withDesign } from '@shared/board/design'
import { suitsGrid, SYMMETRY_LABELS, SYMMETRY_NAMES } from '@shared/board/symmetry'
import { CONSTRAINTS } from '@shared/constraints'
import { REGION_MARKS } from '@shared/draw/scene'
import { NAMED_KINDS, RULES, type KindName, type Puzzle } from '@shared/kinds'
import { ADVANCED_COMMANDS, commandOf, COMMANDS, type CommandName } from '@shared/protocol/commands'
import { blankOf, blankPuzzle, gridOf } from '@shared/puzzles/puzzle'
import { asCustom } from '@shared/puzzles/rule-changes'
import { request } from '@renderer/bridge'
import { doc } from '@renderer/document/document.svelte'
import { knownGenres } from '@renderer/document/genres'
import { notices } from '@renderer/document/notices.svelte'
import { toolState } from '@renderer/document/tool-state.svelte'
import { TABS, view, type DialogName } from '@renderer/document/view.svelte'
import { toolsOf } from '@renderer/features/edit/tools'
import { generation } from '@renderer/features/generate/generation.svelte'
import { PLAN_LABELS } from '@renderer/features/generate/plans'
import { browser } from '@renderer/features/pack/browser.svelte'
import {
  EXPORT_FORMS,
  exportChoices,
  type Choices,
} from '@renderer/features/publish/choices.svelte'
import { editorOf, hasEditor } from '@renderer/kinds'
import { focusBoard } from '@renderer/ui/board/focus'
import { run } from '@renderer/ui/commands'
import { editing, undoable } from './actions'

export interface Entry {
  label: string
  keys?: string
  /** More words to find it by. */
  also?: string
  disabled?: boolean
  action(): unknown
}

type Tab = keyof typeof TABS

const entriesOf = <K extends string>(labels: Record<K, string>) =>
  Object.entries(labels) as [K, string][]

const inTab = (tab: Tab, action?: () => unknown) => async () => {
  view.tab = tab
  await tick()
  return action?.()
}

/** Works the window's own control, which is there only when it applies. */
const control = (name: RegExp, otherwise: string) =>
  inTab('check', () => {
    const element = [
      ...document.querySelectorAll<HTMLElement>(
        '.studio :is(button, input, select, label, section)',
      ),
    ].find((each) => name.test(each.ariaLabel ?? each.innerText.trim()))
    if (!element || element.matches(':disabled')) return notices.tell(otherwise)
    element.scrollIntoView({ block: 'nearest' })
    element.focus()
    if (element instanceof HTMLSelectElement) element.showPicker()
    else element.click()
  })

const UNIQUE_ONLY = 'That is for a puzzle that is unique and finished'
const FLAWED_ONLY = 'That is for a finished board with no solution, or several'

const COAUTHOR: Entry[] = [
  {
    label: 'Finish my puzzle or painting',
    also: 'complete another',
    action: control(/^(Finish|Another)$/, 'This board has nothing left to finish'),
  },
  { label: 'Mend it', also: 'repair fix', action: control(/^Mend it$/, FLAWED_ONLY) },
  { label: 'Make it easier', also: 'tune difficulty', action: control(/^Easier$/, UNIQUE_ONLY) },
  { label: 'Make it harder', also: 'tune difficulty', action: control(/^Harder$/, UNIQUE_ONLY) },
  {
    label: 'Pin or unpin the solution',
    action: control(/^Pin this/, 'There is no solution to pin'),
  },
  {
    label: 'Show or hide the logic so far',
    also: 'forced candidates forwards up to',
    action: inTab('logic', () => view.prefer({ showsLogic: !view.preferences.showsLogic })),
  },
  {
    label: 'Show or hide the ambiguity or clash',
    also: 'overlay dots candidates',
    action: () => view.prefer({ showsFlaws: !view.preferences.showsFlaws }),
  },
  {
    label: 'Show or hide where one stroke mends it',
    action: control(/^Mark where one stroke/, FLAWED_ONLY),
  },
  {
    label: 'Show or hide redundant clues',
    also: 'givens',
    action: control(/^Mark redundant/, 'That is for a unique puzzle with givens or clues'),
  },
]

const inRules = (dialog: DialogName) => inTab('rules', () => (view.dialog = dialog))

const RULE_ENTRIES: Entry[] = [
  { label: 'Add a rule…', also: 'invent change knight', action: inRules('addRule') },
  { label: 'Show me some puzzles with these rules…', also: 'samples', action: inRules('samples') },
  { label: 'Keep these rules as a genre…', also: 'save name mark', action: inRules('keepGenre') },
]

const TOOL_WORDS: Record<string, string | undefined> = {
  stamp: 'heart star letter digit shape',
  select: 'lasso move cut copy paste flip',
}

function drawingEntries(puzzle: Puzzle): Entry[] {
  const taking = (id: string, prepare?: () => unknown) =>
    inTab(view.tab === 'play' ? 'check' : view.tab, () => {
      view.toolIds[puzzle.kind] = id
      focusBoard()
      return prepare?.()
    })
  return [
    ...toolsOf(puzzle).map(({ id, label, key }) => ({
      label,
      keys: key,
      also: `tool ${TOOL_WORDS[id] ?? ''}`,
      action: taking(id),
    })),
    ...(editorOf(puzzle).choices?.(puzzle, toolState, (edited) => doc.edit(edited)) ?? []).map(
      ({ label, toolId, choose }) => ({
        label,
        action: taking(toolId, choose),
      }),
    ),
    ...SYMMETRY_NAMES.filter((name) => suitsGrid(name, gridOf(puzzle))).map((name) => ({
      label: `Draw with ${SYMMETRY_LABELS[name]} symmetry`,
      action: editing((edited) => withDesign(edited, 'symmetry', name)),
    })),
    {
      label: 'Draw without symmetry',
      action: editing((edited) => withDesign(edited, 'symmetry', undefined)),
    },
    {
      label: 'Rename the puzzle',
      also: 'title name',
      action: control(/^Puzzle title$/, 'There is no puzzle to name'),
    },
    {
      label: 'Resize the board',
      also: 'size width height',
      action: control(/^Board /, 'This board has one size'),
    },
    {
      label: 'Colours and palettes',
      also: 'color',
      action: taking(
        toolsOf(puzzle)[0].id,
        control(/^Colours$/, 'This board has no colours to choose'),
      ),
    },
    ...REGION_MARKS.map((regionMarks) => ({
      label:
        regionMarks === 'none' ? 'Show regions by colour alone' : `Show ${regionMarks} on regions`,
      also: 'colour-blind',
      action: () => view.prefer({ regionMarks }),
    })),
  ]
}

const TAB_WORDS: Record<Tab, string> = {
  check: 'verdict solutions',
  logic: 'solve path steps grade',
  play: 'playtest test hint',
  rules: 'invent change genre house holes shape decorations answer',
  details: 'title author notes memo chapter date',
}

const COMMAND_WORDS: Partial<Record<CommandName, string>> = {
  addFiles: 'import merge screenshot link',
  duplicate: 'puzzle',
  remove: 'puzzle remove',
  search: 'pack find filter',
  overview: 'pack chart',
  generate: 'require technique style',
  copyLink: 'url share',
  addPuzzle: 'new create',
  close: 'quit exit',
  playtest: 'test try',
  rotate: 'turn',
  mirror: 'flip',
  toggleSolution: 'answer',
  advanced: 'hide engines solver lab verify asp method',
  lab: 'benchmark engines',
  techniques: 'help',
  shortcuts: 'help keys',
}

const KIND_WORDS: Partial<Record<KindName, string>> = {
  queens: 'star battle',
  sudoku: `killer jigsaw variant ${CONSTRAINTS.map(({ label }) => label).join(' ')}`,
}

export const listedCommands = (): CommandName[] =>
  (Object.keys(COMMANDS) as CommandName[]).filter(
    (name) => view.isAdvanced || !ADVANCED_COMMANDS.includes(name),
  )

function menuEntry(name: CommandName): Entry {
  const { canUndo, canRedo } = undoable()
  const disabled = (name === 'undo' && !canUndo) || (name === 'redo' && !canRedo)
  return { ...commandOf(name), also: COMMAND_WORDS[name], disabled, action: () => run(name) }
}

const EXPORT_WORDS: Record<keyof typeof EXPORT_FORMS, string> = {
  book: 'pdf paperback large print chapters hints isbn',
  worksheet: 'pdf teacher key',
  page: 'html playable site',
  images: 'png svg zip',
  text: 'csv json link format',
}

function exporting(label: string, choices: Pick<Choices, 'form' | 'bookTab'>, also = ''): Entry {
  const action = () => {
    Object.assign(exportChoices, choices)
    run('export')
  }
  return { label: `Export: ${label}`, also: `publish make a ${also}`, action }
}

/** Everything that can be done now, in groups. */
export const commandGroups = (): Record<string, Entry[]> => ({
  ...(hasEditor(doc.puzzle) && {
    'Co-author': COAUTHOR,
    Drawing: drawingEntries(doc.puzzle),
    Rules: asCustom(doc.puzzle) ? RULE_ENTRIES : [],
    Panels: entriesOf(TABS).map(([tab, label]) => ({
      label: `${label} tab`,
      also: TAB_WORDS[tab],
      action: inTab(tab),
    })),
  }),
  Menus: listedCommands()
    .filter((name) => name !== 'findCommand')
    .map(menuEntry),
  New: [
    ...NAMED_KINDS.map((kind) => ({
      label: `Add a blank ${RULES[kind].label}`,
      also: `new create puzzle ${RULES[kind].print.genericName ?? ''} ${KIND_WORDS[kind] ?? ''}`,
      action: () => browser.insert([blankPuzzle(kind)]),
    })),
    ...knownGenres().map((genre) => ({
      label: `Add a blank ${genre.name}`,
      also: 'new create puzzle genre',
      action: () => browser.insert([blankOf(genre)]),
    })),
    { label: 'Add from a picture or word…', action: () => (view.dialog = 'picture') },
    ...entriesOf(PLAN_LABELS).map(([plan, label]) => ({
      label: `Generate a series: ${label.toLowerCase()}…`,
      also: 'plan daily',
      action() {
        generation.choosePlan(plan)
        run('generate')
      },
    })),
  ],
  Publishing: [
    ...entriesOf(EXPORT_FORMS).map(([form, label]) =>
      exporting(label, { form, bookTab: 'pages' }, EXPORT_WORDS[form]),
    ),
    exporting('Book cover', { form: 'book', bookTab: 'cover' }),
  ],
})

/** Recent files, saved versions, starter packs and the rest of what only the main process knows. */
export const menuEntries = async (): Promise<Entry[]> =>
  (await request('listMenuItems')).map(({ id, label }) => ({
    label,
    action: () => request('clickMenuItem', id),
  }))
