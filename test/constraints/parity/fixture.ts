import { areas, drawn } from '../places'

const parity = (type, remainder) =>
  drawn(
    type,
    (size) => areas(size, 3),
    (held) => held.every((digit) => digit % 2 === remainder),
  )

export default { ...parity('odd', 1), ...parity('even', 0) }
