import { distinct, range } from '@shared/base/lists'
import { plural } from '@shared/base/words'
import { appraisals } from '@renderer/analysis/appraisals.svelte'
import { earlier } from '@renderer/analysis/earlier.svelte'
import { doc } from '@renderer/document/document.svelte'
import { notices } from '@renderer/document/notices.svelte'
import type { Arrangement } from './arrangements'
import { browser } from './browser.svelte'

/** Waits for every grade. False if another pack was opened meanwhile. */
async function appraised(): Promise<boolean> {
  const { opening } = doc
  if (appraisals.isWorking) notices.tell('Grading the pack first…')
  await appraisals.catchUp()
  return doc.opening === opening
}

/** Reorders the selected puzzles among their own places or, with only one selected, the pack. */
export async function arrange(arrangement: Arrangement, needsGrades = false): Promise<void> {
  if (needsGrades && !(await appraised())) return
  const places = doc.chosen.length > 1 ? doc.chosen : range(doc.count)
  const items = browser.items()
  const sorted = arrangement(places.map((index) => ({ ...items[index], index })))
  const order = range(doc.count)
  places.forEach((place, i) => (order[place] = sorted[i].index))
  doc.reorder(order)
}

export async function removeDuplicates(): Promise<void> {
  await earlier.read()
  if (!(await appraised())) return
  const repeats = distinct([...appraisals.duplicates.keys(), ...earlier.repeats.keys()])
  doc.remove(repeats)
  notices.tell(
    repeats.length > 0
      ? `Removed ${plural(repeats.length, 'duplicate')}`
      : 'There are no duplicates',
  )
}
