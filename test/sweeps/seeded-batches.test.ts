import { expect, test } from 'vitest'
import { NAMED_KINDS } from '@shared/kinds'
import { regent } from '../support/cli'

const generate = (words) => regent(['generate', ...words.split(' ')])

test.each(NAMED_KINDS)(
  '%s: a seed gives the same batch for any jobs, and a run can be split',
  (kind) => {
    const batch = `${kind} --size 6 --seed 7 --difficulty easy`
    const whole = generate(`${batch} --count 5 --jobs 1`).json()
    expect(generate(`${batch} --count 5 --jobs 3`).json()).toEqual(whole)
    expect(generate(`${batch} --first 3 --count 2`).json()).toEqual(whole.slice(3))
    const grades = regent(['grade', '-', '--json'], whole).json()
    expect(grades).toMatchObject(Array(5).fill({ difficulty: 'easy', logical: true }))
    expect(grades[0].steps[0]).toMatchObject({
      technique: expect.any(String),
      text: expect.any(String),
    })
  },
)
