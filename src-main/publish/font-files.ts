import { BOLD_FAMILY, FONT_FAMILY } from '@shared/draw/scene'
import { resourceFile } from '@main/system/paths'

export const FONT_FILES = {
  [FONT_FAMILY]: resourceFile('fonts', 'Inter-Regular.ttf'),
  [BOLD_FAMILY]: resourceFile('fonts', 'Inter-SemiBold.ttf'),
}
