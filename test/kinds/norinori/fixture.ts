import { painted, regionDrafts } from '../../families/regions/drafts'

/** Decides the cells in order, and tests each rule as soon as all of its cells are decided. */
function bruteForce({ width, height, regions }, limit = Infinity) {
  const shaded = []
  const solutions = []
  const beside = (cell) =>
    [
      cell - width,
      cell + width,
      cell % width > 0 && cell - 1,
      (cell + 1) % width > 0 && cell + 1,
    ].filter((next) => next !== false && shaded.includes(next))
  const isPaired = (cell) => !shaded.includes(cell) || beside(cell).length === 1
  function fits(cell) {
    const held = shaded.filter((other) => regions[other] === regions[cell]).length
    const isLast = regions.lastIndexOf(regions[cell]) === cell
    return isPaired(cell - width) && (regions[cell] === null || (isLast ? held === 2 : held <= 2))
  }
  function extend(cell) {
    if (solutions.length >= limit) return
    if (cell === width * height) return void (shaded.every(isPaired) && solutions.push([...shaded]))
    if (fits(cell)) extend(cell + 1)
    shaded.push(cell)
    if (fits(cell)) extend(cell + 1)
    shaded.pop()
  }
  extend(0)
  return solutions
}

/** Tries every shading of the cited cells, under only the rules that lie wholly among them. */
function follows({ width, regions }, candidates, { cells, removed }) {
  const cited = [...new Set([...cells, ...removed.map(([cell]) => cell)])].sort((a, b) => a - b)
  const all = regions.map((_, cell) => cell)
  const gap = (a, b) =>
    Math.abs(Math.floor(a / width) - Math.floor(b / width)) + Math.abs((a % width) - (b % width))
  const values = []
  const count = (scope) => scope.filter((cell) => values[cell] === 1).length
  const rules = [
    ...[...new Set(regions)].flatMap((region) => {
      const scope = all.filter((cell) => regions[cell] === region)
      return region === null ? [] : [{ scope, holds: () => count(scope) === 2 }]
    }),
    ...cited.flatMap((cell) => {
      const scope = all.filter((other) => gap(cell, other) <= 1)
      const known = scope.filter((other) => cited.includes(other))
      return [
        { scope, holds: () => values[cell] === 0 || count(scope) === 2 },
        { scope: known, holds: () => values[cell] === 0 || count(known) <= 2 },
      ]
    }),
  ].filter(({ scope }) => scope.every((cell) => cited.includes(cell)))
  function hasCounterexample(index) {
    if (index === cited.length) return removed.some(([cell, lost]) => (lost >> values[cell]) & 1)
    const cell = cited[index]
    return [0, 1].some((value) => {
      values[cell] = value
      return (
        (candidates[cell] >> value) & 1 &&
        rules.every(({ scope, holds }) => scope.at(-1) !== cell || holds()) &&
        hasCounterexample(index + 1)
      )
    })
  }
  return !hasCounterexample(0)
}

export const norinori = (picture, extra = {}) => painted('norinori', picture, extra)

export const norinoriFixture = {
  bruteForce,
  follows,
  drafts: regionDrafts('norinori', 3, 5),
  requests: [
    { size: 5, difficulty: 'easy' },
    { size: 8, height: 5, difficulty: 'medium' },
    { size: 7, difficulty: 'hard' },
  ],
  unique: norinori('2222/0211/0213/0333'),
  multiple: norinori('0000/1122/1322/3333'),
  none: norinori('0222/1122/1133/1333'),
}
