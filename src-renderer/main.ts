import { mount } from 'svelte'
import { fontOf } from '@shared/draw/scene'
import App from './App.svelte'
import { startStudio } from './state/files'
import './styles/fonts.css'
import './styles/theme.css'
import './styles/controls.css'

// A canvas does not redraw when a font arrives, so the fonts come first.
const fonts = [false, true].map((bold) => document.fonts.load(fontOf(16, bold)))
await Promise.all([startStudio(), ...fonts])
mount(App, { target: document.body })
