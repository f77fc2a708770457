import * as v from 'valibot'
import {
  cellsFault,
  commonFields,
  consistent,
  MISSING,
  numbers,
  wholeNumber,
} from '@shared/board/fields'
import { cageFields, cagesFault, OPERATOR_SIGNS, OPERATORS } from '@shared/constraints/cage/cage'
import { digitsFault } from '@shared/families/digits/board'

const operator = v.picklist(OPERATORS, `must be one of ${OPERATORS.join(' ')}`)

const cageSchema = v.looseObject(
  {
    ...cageFields,
    op: operator,
    /** What `op` was before the setter hid it. */
    hiddenOp: v.optional(operator),
  },
  MISSING,
)

export const KENKEN_SIZES = { min: 3, max: 12 }

export const kenkenSchema = v.pipe(
  v.looseObject(
    {
      kind: v.literal('kenken'),
      ...commonFields,
      size: wholeNumber(KENKEN_SIZES.min, KENKEN_SIZES.max),
      cages: v.array(cageSchema, 'must be a list'),
      givens: v.optional(numbers),
      /** In answer-first editing, the square that the targets follow. It constrains nothing. */
      answer: v.optional(numbers),
    },
    MISSING,
  ),
  consistent(({ size, cages, givens, answer, locked, pinned }) => [
    cagesFault(size, cages),
    digitsFault('givens', givens, size),
    digitsFault('answer', answer, size),
    cellsFault('locked', locked, size * size),
    digitsFault('pinned', pinned, size),
  ]),
)

export type KenKen = v.InferOutput<typeof kenkenSchema>
export type KenKenCage = v.InferOutput<typeof cageSchema>

export const clueText = ({ op, target, cells }: KenKenCage): string =>
  target === null ? '' : `${target}${cells.length > 1 ? OPERATOR_SIGNS[op] : ''}`
