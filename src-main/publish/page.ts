import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { escape } from 'html-escaper'
import { unmarked } from '@shared/board/marks'
import type { Solution } from '@shared/board/values'
import { NOTICES_ELEMENT_ID, NOTICES_FILE } from '@shared/publish/notices'
import type { Pack } from '@shared/puzzles/pack'
import { PACK_ELEMENT_ID, type PlayablePack } from '@shared/puzzles/playable'
import { boardKey } from '@shared/puzzles/puzzle'
import { builtFile } from '@main/system/paths'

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
  const paragraphs = notices
    .split(/\n\s*\n/)
    .map((text) => (/^=+$/.test(text) ? '<hr>' : `<p>${escape(text)}</p>`))
    .join('\n')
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
<dialog popover id="${NOTICES_ELEMENT_ID}" aria-label="Licences" tabindex="0" autofocus><header><h2>Licences</h2><button class="button" popovertarget="${NOTICES_ELEMENT_ID}">Close</button></header>${paragraphs}</dialog>
<script type="application/json" id="${PACK_ELEMENT_ID}">${json}</script>
<script>${script}</script>
</body>
</html>
`
}
