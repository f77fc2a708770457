import type { Lits } from '@shared/kinds/lits'
import { shadingEditor } from '@renderer/families/shading/editor'

export default shadingEditor<Lits>()
