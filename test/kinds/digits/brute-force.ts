import fc from 'fast-check'

const total = (digits) => digits.reduce((a, b) => a + b, 0)
const product = (digits) => digits.reduce((a, b) => a * b, 1)

export function holds(op, target, digits) {
  const [largest, ...rest] = digits.toSorted((a, b) => b - a)
  if (op === '+') return total(digits) === target
  if (op === '*') return product(digits) === target
  if (op === '-') return largest - total(rest) === target
  if (op === '/') return largest === target * product(rest)
  if (op === '=') return rest.length === 0 && largest === target
  return [...'+-*/'].some((each) => holds(each, target, digits))
}

/** Fills cells in order, and shares no code with the solvers. */
export function fillings(
  { size, givens = [], cages = [] },
  differ = () => false,
  limit = Infinity,
) {
  const solutions = []
  const inLine = (a, b) => a % size === b % size || Math.floor(a / size) === Math.floor(b / size)
  function extend(digits) {
    const cell = digits.length
    if (cell === size * size) return void solutions.push(digits)
    for (let digit = 1; digit <= size && solutions.length < limit; digit++) {
      if (givens[cell] && givens[cell] !== digit) continue
      const isRepeat = (d, other) =>
        d === digit && other !== cell && (inLine(cell, other) || differ(cell, other))
      if (digits.some(isRepeat) || givens.some(isRepeat)) continue
      const next = [...digits, digit]
      const isMet = ({ cells, op = '+', target }) =>
        target === null ||
        Math.max(...cells) !== cell ||
        holds(
          op,
          target,
          cells.map((c) => next[c]),
        )
      if (cages.every(isMet)) extend(next)
    }
  }
  extend([])
  return solutions
}

export const permutation = (size) =>
  fc.shuffledSubarray([...Array(size).keys()], { minLength: size })

/** Groups of cells that tile the board, each cell joining the one to its left or above, or neither. */
export const tilings = (size) =>
  fc.array(fc.nat(4), { minLength: size * size, maxLength: size * size }).map((joins) => {
    const groupOf = []
    joins.forEach((join, cell) => {
      const left = join < 2 && cell % size > 0 ? groupOf[cell - 1] : undefined
      const group = left ?? (join === 2 || join === 3 ? groupOf[cell - size] : undefined) ?? []
      group.push(cell)
      groupOf.push(group)
    })
    return [...new Set(groupOf)]
  })

/** A number from 0 to 19 for each cell or cage, which decides how it is damaged. */
export const dice = (size) =>
  fc.noBias(fc.array(fc.nat(19), { minLength: size * size, maxLength: size * size }))
