import { packBytes } from '@main/storage/pack-file'
import { writeWhole } from '@main/storage/writing'
import { filled, range } from '@shared/base/lists'

// Saves two packs by turns until it is killed. Each is titled with its number of puzzles.
const puzzle = { kind: 'queens', size: 20, regions: range(400).map((cell) => cell % 20) }

for (let turn = 0; ; turn++) {
  const count = 600 + (turn % 2)
  await writeWhole(
    process.argv[2],
    packBytes({ title: String(count), puzzles: filled(count, puzzle) }),
  )
  if (turn === 0) console.log('saving')
}
