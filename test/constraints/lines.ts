import fc from 'fast-check'

const touch = (a, b) => Math.abs((a >> 2) - (b >> 2)) < 2 && Math.abs((a & 3) - (b & 3)) < 2

/** Random walks of two to five cells on a 4×4 board. */
export const lines = fc
  .tuple(fc.nat(15), fc.array(fc.nat(7), { minLength: 1, maxLength: 4 }))
  .map(([start, turns]) =>
    turns.reduce(
      (cells, turn) => {
        const next = [...Array(16).keys()].filter(
          (cell) => touch(cell, cells.at(-1)) && !cells.includes(cell),
        )
        return next.length > 0 ? [...cells, next[turn % next.length]] : cells
      },
      [start],
    ),
  )
