import type { Ripple } from '@shared/kinds/ripple'
import { numberingEditor } from '@renderer/families/numbering/editor'

export default numberingEditor<Ripple>()
