import type { HintRequest } from '@shared/puzzles/playable'
import { pageHint } from './page-hints'

// This is built apart, as the script of a worker that each playable page carries.
addEventListener('message', ({ data, ports: [port] }: MessageEvent<HintRequest>) =>
  port.postMessage(pageHint(data)),
)
