import { mount } from 'svelte'
import { FONT_FAMILY } from '@shared/draw/scene'
import App from './App.svelte'
import { startStudio } from './state/files'
import './styles/fonts.css'
import './styles/theme.css'
import './styles/controls.css'

// A canvas does not redraw when a font arrives, so the fonts come first.
const fonts = [400, 600].map((weight) => document.fonts.load(`${weight} 16px ${FONT_FAMILY}`))
await Promise.all([startStudio(), ...fonts])
mount(App, { target: document.body })
