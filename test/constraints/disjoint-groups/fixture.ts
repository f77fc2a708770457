import { allDiffer, boxOf, global, upTo } from '../places'

export default global('disjoint-groups', (digits, { size }) => {
  const boxes = upTo(size).map((box) => digits.filter((_, cell) => boxOf(cell, size) === box))
  return upTo(size).every((place) => allDiffer(boxes.map((box) => box[place])))
})
