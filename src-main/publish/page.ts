import { readFile } from 'node:fs/promises'
import { escape } from 'html-escaper'
import { distinct } from '@shared/base/lists'
import { itemsOf, posed, type Edition } from '@shared/publish/edition'
import { NOTICES_ELEMENT_ID, NOTICES_FILE } from '@shared/publish/notices'
import { accentStyle, siteOf } from '@shared/publish/site'
import { boardIds, lastingIds } from '@shared/puzzles/ids'
import {
  HINTS_ELEMENT_ID,
  PACK_ELEMENT_ID,
  type Playable,
  type PlayablePack,
} from '@shared/puzzles/playable'
import { builtFile } from '@main/system/paths'
import { formerIds } from './former-ids'

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; worker-src blob:; style-src 'unsafe-inline'; font-src data:; img-src data:"

function playablesOf(edition: Edition): Pick<PlayablePack, 'puzzles' | 'examples'> {
  const { puzzles } = edition.pack
  const boards = boardIds(puzzles)
  const ids = lastingIds(puzzles, boards)
  const items = itemsOf(edition)
  const examples = distinct(
    items.flatMap(({ example }) => (example ? JSON.stringify(example) : [])),
  )
  const playables = items.map((item, index): Playable => {
    const { verdict, checked, difficulty, solution, example } = item
    const puzzle = posed(item)
    return {
      id: ids[index],
      board: boards[index],
      formerIds: formerIds(posed({ ...item, puzzle: puzzles[index] })),
      puzzle,
      ...(difficulty && edition.options.difficulty && { difficulty }),
      ...(example && { exampleAt: examples.indexOf(JSON.stringify(example)) }),
      ...(checked && { solution }),
      ...(verdict === 'unique' && { solution, isProved: true }),
    }
  })
  return { puzzles: playables, examples: examples.map((text) => JSON.parse(text)) }
}

/** What a social site reads, to show a link to the page. */
function socialTags({ title, site: { address, description } }: PlayablePack, preview: string) {
  const image = address && preview && new URL(encodeURIComponent(preview), address).href
  const tags = [
    ['name', 'description', description],
    ['property', 'og:type', 'website'],
    ['property', 'og:title', title],
    ['property', 'og:description', description],
    ['property', 'og:url', address],
    ['property', 'og:image', image],
    ['name', 'twitter:card', image && 'summary_large_image'],
  ]
  const said = tags.flatMap(([key, name, text]) =>
    text ? `<meta ${key}="${name}" content="${escape(text)}">` : [],
  )
  return said.join('\n')
}

/** One HTML file that plays the pack offline. */
export async function playablePage(edition: Edition): Promise<Buffer> {
  const playable: PlayablePack = {
    title: edition.pack.title.trim() || 'Puzzles',
    site: siteOf(edition.options),
    ...playablesOf(edition),
  }
  const { accent, preview } = edition.options
  // With no "<" in it, no title can end the element.
  const json = JSON.stringify(playable).replaceAll('<', '\\u003c')
  const [style, script, hints, notices] = await Promise.all(
    ['page.css', 'page.js', 'hints.js', NOTICES_FILE].map((name) =>
      readFile(builtFile('page', name), 'utf8'),
    ),
  )
  const paragraphs = notices
    .split(/\n\s*\n/)
    .map((text) => (/^=+$/.test(text) ? '<hr>' : `<p>${escape(text)}</p>`))
    .join('\n')
  return Buffer.from(`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="${escape(playable.site.logo ?? 'data:,')}">
<title>${escape(playable.title)}</title>
${socialTags(playable, preview)}
<style>${style}${accent && accentStyle(accent)}</style>
</head>
<body>
<noscript>These puzzles need JavaScript.</noscript>
<dialog id="${NOTICES_ELEMENT_ID}" class="licences" aria-label="Licences" tabindex="0" autofocus><form method="dialog"><h2>Licences</h2><button class="button">Close</button></form>${paragraphs}</dialog>
<script type="application/json" id="${PACK_ELEMENT_ID}">${json}</script>
<script type="text/plain" id="${HINTS_ELEMENT_ID}">${hints}</script>
<script>${script}</script>
</body>
</html>
`)
}
