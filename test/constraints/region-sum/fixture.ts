import { boxOf, drawn, lines } from '../places'

export default drawn('region-sum', lines, (held, { cells }, { size, regions }) => {
  const regionOf = (cell) => (regions ? regions[cell] : boxOf(cell, size))
  const sums = []
  cells.forEach((cell, i) => {
    if (regionOf(cell) === null) return
    sums.push(held[i] + (i > 0 && regionOf(cells[i - 1]) === regionOf(cell) ? sums.pop() : 0))
  })
  return new Set(sums).size <= 1
})
