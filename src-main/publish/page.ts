import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { escape } from 'html-escaper'
import type { Solution } from '@shared/kinds/kind'
import { unmarked } from '@shared/kinds/marks'
import type { Pack } from '@shared/pack'
import { PACK_ELEMENT_ID, type PlayablePack } from '@shared/playable'
import { NOTICES_ELEMENT_ID, NOTICES_FILE } from '@shared/publish/notices'
import { boardKey } from '@shared/puzzle'
import { builtFile } from '../storage/paths'

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; font-src data:; img-src data:"

/** One HTML file that plays the pack offline. Give a solution only where it is the only one. */
export async function playablePage(
  pack: Pack,
  solutions: (Solution | undefined)[],
): Promise<string> {
  const playable: PlayablePack = {
    title: pack.title.trim() || 'Puzzles',
    puzzles: pack.puzzles.map((puzzle, index) => ({
      id: createHash('sha256').update(boardKey(puzzle)).digest('base64url').slice(0, 16),
      puzzle: unmarked(puzzle),
      solution: solutions[index],
    })),
  }
  // With no "<" in it, no title can end the element.
  const json = JSON.stringify(playable).replaceAll('<', '\\u003c')
  const [style, script, notices] = await Promise.all(
    ['page.css', 'page.js', NOTICES_FILE].map((name) => readFile(builtFile('page', name), 'utf8')),
  )
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${escape(playable.title)}</title>
<style>${style}</style>
</head>
<body>
<noscript>These puzzles need JavaScript.</noscript>
<dialog popover id="${NOTICES_ELEMENT_ID}" aria-label="Licences" tabindex="0" autofocus>${escape(notices)}</dialog>
<script type="application/json" id="${PACK_ELEMENT_ID}">${json}</script>
<script>${script}</script>
</body>
</html>
`
}
