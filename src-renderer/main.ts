import { mount } from 'svelte'
import { KIND_NAMES } from '@shared/kinds'
import App from './app/App.svelte'
import { startStudio } from './app/files'
import { doc } from './document/document.svelte'
import { loadEditor } from './kinds'
import { loadFonts } from './ui/styles/fonts'
import './ui/styles/theme.css'
import './ui/styles/controls.css'

await Promise.all([
  startStudio().then(() => doc.puzzle && loadEditor(doc.puzzle.kind)),
  loadFonts(),
])
mount(App, { target: document.body })
// Fetched behind the first board, so that no later one waits for its tools.
requestIdleCallback(() => KIND_NAMES.forEach(loadEditor))
