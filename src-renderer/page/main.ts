import { mount } from 'svelte'
import { PACK_ELEMENT_ID, type PlayablePack } from '@shared/playable'
import { loadFonts } from '../styles/fonts'
import Page from './Page.svelte'
import '../styles/theme.css'
import '../styles/controls.css'

const pack = JSON.parse(document.getElementById(PACK_ELEMENT_ID)?.textContent ?? '') as PlayablePack

void loadFonts().then(() => mount(Page, { target: document.body, props: { pack } }))
