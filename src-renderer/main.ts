import { mount } from 'svelte'
import App from './App.svelte'
import { startStudio } from './state/files'
import { loadFonts } from './styles/fonts'
import './styles/theme.css'
import './styles/controls.css'

await Promise.all([startStudio(), loadFonts()])
mount(App, { target: document.body })
