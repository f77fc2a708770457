import { luminanceOf, mixed } from '@shared/base/colour'
import { range } from '@shared/base/lists'
import { dateOf } from '@shared/board/schedule'
import type { Puzzle } from '@shared/kinds'
import { earlierOf } from '@shared/puzzles/earlier'
import type { Site } from '@shared/puzzles/playable'
import type { Edition } from './edition'
import type { PublishOptions } from './options'
import { warnings, type Flaw } from './preflight'
import { tidied } from './type'

/** An address as people type it, made whole. Undefined unless it is one of the web's. */
export function webAddress(typed: string): string | undefined {
  const text = typed.trim()
  const whole = /^[a-z][\w+-]*:(?!\d)/i.test(text) ? text : `https://${text}`
  const url = URL.canParse(whole) ? new URL(whole) : undefined
  return url && /^https?:$/.test(url.protocol) && !/\s/.test(text) ? url.href : undefined
}

/** The colour, moved towards another until text in it can be read. */
function readable(colour: string, towards: string, isClear: (luminance: number) => boolean) {
  const steps = range(21).map((step) => mixed(colour, towards, step / 20))
  return steps.find((each) => isClear(luminanceOf(each))) ?? towards
}

/** What the page's style sheet needs for an accent, in the light theme and the dark. */
export function accentStyle(accent: string): string {
  const light = readable(accent, '#000000', (luminance) => luminance <= 0.14)
  const dark = readable(accent, '#ffffff', (luminance) => luminance >= 0.38)
  const rule = (colour: string, wash: string, text: string) =>
    `:root{--accent:${colour};--accent-wash:${wash};--on-accent:${text}}`
  return `${rule(light, mixed(light, '#ffffff', 0.9), '#fff')}@media (prefers-color-scheme:dark){${rule(dark, mixed(dark, '#1f1e27', 0.84), '#16151c')}}`
}

export function siteOf(options: PublishOptions): Site {
  const { logo, address, description, linkText, linkAddress } = options
  const href = webAddress(linkAddress)
  return {
    logo: logo || undefined,
    // A last part with no ending is a folder, which the preview lies in.
    address: webAddress(address)
      ?.replace(/#.*/, '')
      .replace(/\/[^/.?]+$/, '$&/'),
    description: tidied(description) || undefined,
    link: href ? { href, text: tidied(linkText) || new URL(href).host } : undefined,
  }
}

/** With no id, it shows today's puzzle. */
export function embedSnippet(address: string, id?: string): string {
  const url = new URL(address)
  url.searchParams.set('embed', '1')
  url.hash = encodeURIComponent(id ?? '')
  return `<iframe src="${url.href.replaceAll('&', '&amp;')}" title="Puzzle" allow="clipboard-write" style="width:100%;max-width:480px;height:680px;border:0"></iframe>`
}

export const isAfter = (day: string | undefined, puzzle: Puzzle): boolean =>
  day !== undefined && (dateOf(puzzle) ?? '') > day

export function siteFlaws({ pack, options: { address, linkAddress, preview } }: Edition): Flaw[] {
  return warnings([
    earlierOf(pack).length > 0 &&
      pack.puzzles.some(dateOf) &&
      'The page holds only this pack. If it replaces that of an earlier one, the old links and streaks end',
    ...[address, linkAddress].map(
      (text) =>
        text.trim() && !webAddress(text) && `“${text}” is not a web address, and is left out`,
    ),
    preview && !address.trim() && 'A social preview needs the page’s address',
  ])
}
