import { CircleCheck, CircleDashed, CircleQuestionMark, CircleX, Split } from '@lucide/svelte'

export const VERDICT_LOOKS = {
  unique: { label: 'Unique', tone: 'good', icon: CircleCheck },
  multiple: { label: 'Multiple', tone: 'caution', icon: Split },
  none: { label: 'None', tone: 'bad', icon: CircleX },
  unknown: { label: 'Unknown', tone: 'plain', icon: CircleQuestionMark },
  checking: { label: 'Checking', tone: 'plain', icon: CircleDashed },
}
