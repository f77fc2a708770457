import fc from 'fast-check'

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

/** Each cell joins the nearest of a few seeds, and one region may be left unpainted. */
export const regionDrafts = (kind, minLength, maxLength) =>
  fc
    .tuple(
      fc.constantFrom([4, 4], [5, 4], [4, 5]),
      fc.noBias(fc.uniqueArray(fc.nat(15), { minLength, maxLength })),
      fc.noBias(fc.nat(11)),
    )
    .map(([[width, height], seeds, unpainted]) => {
      const regions = Array.from({ length: width * height }, (_, cell) => {
        const distances = seeds.map((seed) => gaps(cell, seed, width)).map(([a, b]) => a + b)
        const region = distances.indexOf(Math.min(...distances))
        return region === unpainted ? null : region
      })
      return { kind, width, height, regions }
    })

export const regionsOf = ({ regions }) =>
  [...new Set(regions)].flatMap((region) =>
    region === null ? [] : [[...regions.keys()].filter((cell) => regions[cell] === region)],
  )

/** The cells that a step cites or changes, and each value that it denies. */
export const claimsOf = ({ cells, removed }, candidates) => ({
  cited: [...new Set([...cells, ...removed.map(([cell]) => cell)])],
  denials: removed.map(([cell, lost]) => [...candidates].with(cell, candidates[cell] & lost)),
})
