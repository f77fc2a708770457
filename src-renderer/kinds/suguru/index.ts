import type { Suguru } from '@shared/kinds/suguru'
import { numberingEditor } from '@renderer/families/numbering/editor'

export default numberingEditor<Suguru>()
