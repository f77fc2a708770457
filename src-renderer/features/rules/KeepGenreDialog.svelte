<script lang="ts">
  import type { NamedRules } from '@shared/genres/genre'
  import { NAMED_KINDS, RULES, type Puzzle } from '@shared/kinds'
  import { blankOf, ownRulesOf } from '@shared/puzzles/puzzle'
  import { asCustom, isBuiltIn, withGenre } from '@shared/puzzles/rule-changes'
  import type { CustomPuzzle } from '@shared/regions/puzzle'
  import { composedWording } from '@shared/regions/text'
  import { rulesKey } from '@shared/regions/typed-rules'
  import { LONGEST_NAME, LONGEST_WORDING } from '@shared/rules/schema'
  import { type Mark } from '@shared/rules/words'
  import { doc } from '@renderer/document/document.svelte'
  import { knownGenres } from '@renderer/document/genres'
  import { notices } from '@renderer/document/notices.svelte'
  import { view } from '@renderer/document/view.svelte'
  import Thumbnail from '@renderer/ui/board/Thumbnail.svelte'
  import Input from '@renderer/ui/widgets/Input.svelte'
  import Modal from '@renderer/ui/widgets/Modal.svelte'
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'
  import { formerGenres } from './changes'

  const { onclose }: { onclose(): void } = $props()

  const MARK_LABELS: Record<Mark, string> = {
    shade: 'Shade',
    star: 'Star',
    crown: 'Crown',
    count: 'Region’s count',
    size: 'Region’s size',
  }

  const puzzle = asCustom(doc.selected) as CustomPuzzle
  const { fill, rules } = puzzle
  const oldName = isBuiltIn(puzzle) ? undefined : puzzle.name

  const start = oldName ? puzzle : formerGenres.get(doc.entry?.id)

  let name = $state(start?.name ?? '')
  let mark = $state(puzzle.mark ?? 'shade')
  /** Undefined while the words are Regent's, which follow the mark. */
  let reworded = $state(puzzle.wording ?? start?.wording)

  const set = $derived({ fill, ...(fill === 'shading' && mark !== 'shade' && { mark }), rules })
  const usual = $derived(composedWording(set))
  const wording = $derived(reworded?.trim() === usual ? undefined : reworded?.trim())
  const genre: NamedRules = $derived({ name: name.trim(), ...(wording && { wording }), ...set })

  const isOwnName = (each: NamedRules) =>
    each.name === oldName && rulesKey(each) === rulesKey(puzzle)
  const others = $derived(view.preferences.genres.filter((each) => !isOwnName(each)))
  const isKept = view.preferences.genres.some(isOwnName)
  const isTaken = $derived(
    NAMED_KINDS.some((kind) => RULES[kind].label.toLowerCase() === name.trim().toLowerCase()),
  )

  const sampleOf = (shown: Mark) =>
    ({
      ...blankOf({ fill, rules: [], mark: shown }, { width: 2, height: 2 }),
      regions: [0, 0, 0, 1],
    }) as Puzzle

  function keep(event: SubmitEvent) {
    event.preventDefault()
    const kept = $state.snapshot(genre) as NamedRules
    view.prefer({ genres: [...others.filter((each) => each.name !== kept.name), kept] })
    doc.editAll((each, index) => {
      const own = ownRulesOf(each)
      const custom = (index === doc.index || (own && isOwnName(own))) && asCustom(each)
      return custom ? withGenre(custom, kept) : each
    })
    notices.tell(`${kept.name} is now in Add a puzzle and Generate`)
    onclose()
  }

  function forget() {
    view.prefer({ genres: others })
    notices.tell('Forgotten. A pack that has its puzzles still offers it.')
    onclose()
  }
</script>

<Modal title="Keep these rules as a genre" width={500} {onclose}>
  <form id="genre" class="stack" onsubmit={keep}>
    <Input label="Name" required pattern=".*\S.*" maxlength={LONGEST_NAME} bind:value={name} />
    {#if isTaken}
      <p class="note" data-tone="caution">Regent has a kind of that name already.</p>
    {:else if knownGenres().some((each) => each.name === name.trim() && !isOwnName(each))}
      <p class="note" data-tone="caution">
        Another genre has that name. This one takes its place among those that you keep, but its
        puzzles stay as they are, under the same name.
      </p>
    {/if}
    {#if fill === 'shading'}
      <div class="field">
        <span>What solvers put in a cell</span>
        <Segmented label="Mark" options={MARK_LABELS} bind:value={mark}>
          {#snippet picture(shown)}
            <Thumbnail puzzle={sampleOf(shown)} size={44} filling={{ values: [0, 1, 1, 0] }} />
          {/snippet}
        </Segmented>
      </div>
    {/if}
    <Input
      label="The rules, as players read them"
      rows={5}
      maxlength={LONGEST_WORDING}
      bind:value={() => reworded ?? usual, (text) => (reworded = text)}
    />
    {#if wording}
      <p class="quiet">
        Regent checks the rules in the list, whatever these words say.
        <button type="button" class="link" onclick={() => (reworded = undefined)}>
          Use its words
        </button>
      </p>
    {/if}
  </form>
  {#snippet footer()}
    {#if isKept}<button class="button" onclick={forget}>Forget genre</button>{/if}
    <span class="grow"></span>
    <button class="button" onclick={onclose}>Cancel</button>
    <button class="button primary" form="genre" disabled={isTaken}>Keep</button>
  {/snippet}
</Modal>
