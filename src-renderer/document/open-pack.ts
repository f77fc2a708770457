import { request } from '@renderer/bridge'
import { doc } from './document.svelte'
import { Lifecycle } from './lifecycle.svelte'
import { notices } from './notices.svelte'

export const lifecycle = new Lifecycle(doc, request, (text) => notices.warn(text))
