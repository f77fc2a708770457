/** What the menu can ask the page to do. `Mod` is Command on macOS and Control elsewhere. */
export const COMMANDS = {
  newPack: { label: 'New Pack', keys: 'Mod+N' },
  open: { label: 'Open…', keys: 'Mod+O' },
  addFiles: { label: 'Add from Files…', keys: 'Mod+I' },
  save: { label: 'Save', keys: 'Mod+S' },
  saveAs: { label: 'Save As…', keys: 'Mod+Shift+S' },
  export: { label: 'Export…', keys: 'Mod+E' },
  exportRegent: { label: 'Pack as .regent…' },
  exportJsonl: { label: 'Pack as .jsonl…' },
  exportPng: { label: 'Board as PNG…' },
  exportSvg: { label: 'Board as SVG…' },
  exportProgram: { label: 'Board as ASP Program…' },
  print: { label: 'Print…', keys: 'Mod+P' },
  close: { label: 'Close', keys: 'Mod+W' },
  undo: { label: 'Undo', keys: 'Mod+Z' },
  redo: { label: 'Redo', keys: 'Mod+Shift+Z' },
  copyImage: { label: 'Copy Board as Image', keys: 'Mod+Shift+C' },
  copyText: { label: 'Copy Board as Text' },
  copyLink: { label: 'Copy Board as Link' },
  addPuzzle: { label: 'Add Puzzle', keys: 'Mod+T' },
  generate: { label: 'Generate Puzzles…', keys: 'Mod+G' },
  playtest: { label: 'Playtest', keys: 'Mod+Shift+P' },
  duplicate: { label: 'Duplicate', keys: 'Mod+D' },
  remove: { label: 'Delete' },
  moveUp: { label: 'Move Up', keys: 'Alt+Up' },
  moveDown: { label: 'Move Down', keys: 'Alt+Down' },
  previous: { label: 'Previous Puzzle', keys: 'Mod+PageUp' },
  next: { label: 'Next Puzzle', keys: 'Mod+PageDown' },
  search: { label: 'Search', keys: 'Mod+F' },
  table: { label: 'Table', keys: 'Mod+Shift+T' },
  calendar: { label: 'Calendar' },
  earlier: { label: 'Earlier Packs…' },
  nextVolume: { label: 'Next Volume' },
  overview: { label: 'Overview…' },
  arrangeRamp: { label: 'Arrange in a Difficulty Ramp' },
  sortByDifficulty: { label: 'Sort by Difficulty' },
  sortByKind: { label: 'Sort by Kind' },
  sortBySize: { label: 'Sort by Size' },
  sortByVerdict: { label: 'Sort by Verdict' },
  sortByTitle: { label: 'Sort by Title' },
  removeDuplicates: { label: 'Remove Duplicates' },
  rotate: { label: 'Rotate Clockwise', keys: 'Mod+R' },
  mirror: { label: 'Mirror', keys: 'Mod+Shift+R' },
  clear: { label: 'Clear Board' },
  toggleSolution: { label: 'Show or Hide Solution', keys: 'Mod+L' },
  advanced: { label: 'Show Advanced Tools' },
  verify: { label: 'Verify with All Engines', keys: 'Mod+Shift+E' },
  aspProgram: { label: 'Show ASP Program…' },
  lab: { label: 'Solver Lab…', keys: 'Mod+Shift+L' },
  findCommand: { label: 'Find a Command…', keys: 'Mod+K' },
  techniques: { label: 'Techniques' },
  shortcuts: { label: 'Keyboard Shortcuts', keys: 'Mod+/' },
} satisfies Record<string, Command>

export interface Command {
  label: string
  keys?: string
}

export type CommandName = keyof typeof COMMANDS

export const ARRANGING_COMMANDS: CommandName[] = [
  'arrangeRamp',
  'sortByDifficulty',
  'sortByKind',
  'sortBySize',
  'sortByVerdict',
  'sortByTitle',
]

/** Those that are listed only with the advanced tools. */
export const ADVANCED_COMMANDS: CommandName[] = ['verify', 'aspProgram', 'exportProgram', 'lab']

export const commandOf = (name: CommandName): Command => COMMANDS[name]
