import { mount } from 'svelte'
import { PACK_ELEMENT_ID, type PlayablePack } from '@shared/puzzles/playable'
import { loadFonts } from '@renderer/ui/styles/fonts'
import Page from './Page.svelte'
import '@renderer/ui/styles/theme.css'
import '@renderer/ui/styles/controls.css'
import './page.css'

const pack = JSON.parse(document.getElementById(PACK_ELEMENT_ID)?.textContent ?? '') as PlayablePack

void loadFonts().then(() => mount(Page, { target: document.body, props: { pack } }))
