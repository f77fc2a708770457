export const gaps = (a, b, width) => [
  Math.abs(Math.floor(a / width) - Math.floor(b / width)),
  Math.abs((a % width) - (b % width)),
]

/** Rows of region signs, with slashes between them and a dot for an unpainted cell. */
export function painted(kind, picture, extra = {}) {
  const rows = picture.split('/')
  const regions = [...rows.join('')].map((sign) => (sign === '.' ? null : parseInt(sign, 36)))
  return { kind, width: rows[0].length, height: rows.length, regions, ...extra }
}

export const regionsOf = ({ regions }) =>
  [...new Set(regions)].flatMap((region) =>
    region === null ? [] : [[...regions.keys()].filter((cell) => regions[cell] === region)],
  )

/** The cells that a step cites or changes, and each value that it denies. */
export const claimsOf = ({ cells, removed }, candidates) => ({
  cited: [...new Set([...cells, ...removed.map(([cell]) => cell)])],
  denials: removed.map(([cell, lost]) => [...candidates].with(cell, candidates[cell] & lost)),
})
