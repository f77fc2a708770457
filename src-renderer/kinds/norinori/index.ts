import type { Norinori } from '@shared/kinds/norinori'
import { shadingEditor } from '@renderer/families/shading/editor'

export default shadingEditor<Norinori>()
