const COLOURS = {
  purple: '#bfa5ea',
  orange: '#ffc289',
  blue: '#92bbff',
  green: '#aadd98',
  grey: '#d6d6d6',
  red: '#fb8a76',
  yellow: '#f5ec84',
  brown: '#bb9f86',
  pink: '#f6b2d2',
  teal: '#6fc7be',
  sky: '#c0e6fb',
  olive: '#b3b566',
  magenta: '#dd86cf',
  mint: '#c2f5d9',
  gold: '#e6bb4c',
  slate: '#8f9fb5',
  peach: '#ffdfcd',
  emerald: '#62bd80',
  indigo: '#918ff0',
  cyan: '#7ce4ee',
  rust: '#d98a55',
  lilac: '#e6d6ff',
  lime: '#c6e95a',
  rose: '#dc8a9c',
  azure: '#58aee0',
  sand: '#e3d3a6',
  sage: '#98b39c',
  plum: '#b08ab2',
  jade: '#72e3ae',
  stone: '#a39e99',
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ2345'

/** One swatch for each region of the largest board, the most distinct first. */
export const PALETTE = Object.entries(COLOURS).map(([name, colour], index) => ({
  index,
  name,
  colour,
  letter: LETTERS[index],
}))
