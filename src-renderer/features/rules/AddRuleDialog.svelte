<script lang="ts">
  import { Command } from 'bits-ui'
  import type { RuleSet } from '@shared/genres/genre'
  import { asCustom, obstacleTo, plainestRules, withRule } from '@shared/puzzles/rule-changes'
  import { sentenceOf } from '@shared/regions/text'
  import { rulesKey } from '@shared/regions/typed-rules'
  import { formsFor, ruleType } from '@shared/rules'
  import { doc } from '@renderer/document/document.svelte'
  import { matches } from '@renderer/ui/search'
  import Modal from '@renderer/ui/widgets/Modal.svelte'
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'
  import { changeRules } from './changes'
  import RulePictures from './RulePictures.svelte'

  const { onclose }: { onclose(): void } = $props()

  const puzzle = $derived(doc.puzzle && asCustom(doc.puzzle))

  let search = $state('')
  let fill = $derived(puzzle?.fill ?? 'shading')

  const base: RuleSet = $derived(puzzle?.fill === fill ? puzzle : plainestRules(fill))
  const offers = $derived(
    formsFor(fill).flatMap((rule) => {
      const set = withRule(base, rule)
      if (!puzzle || rulesKey(set) === rulesKey(puzzle)) return []
      const sentence = sentenceOf(base, rule, puzzle)
      const words = [sentence, Object.values(rule), ruleType(fill, rule).also?.(rule)].join(' ')
      return { rule, set, sentence, words, obstacle: obstacleTo(puzzle, set) }
    }),
  )

  function add(set: RuleSet) {
    if (puzzle && changeRules(puzzle, set)) onclose()
  }
</script>

<Modal title="Add a rule" width={560} fromTop {onclose}>
  <Command.Root class="stack" label="Add a rule" shouldFilter={false} loop vimBindings={false}>
    <Command.Input autofocus placeholder="Such as knight, joined or clue" bind:value={search} />
    <Command.List class="offers scrolls" aria-label="Rules">
      <Command.Viewport>
        {#each offers.filter(({ words }) => matches(search, words)) as offer (offer.sentence)}
          <Command.Item
            class="offer row"
            value={offer.sentence}
            disabled={!!offer.obstacle}
            onSelect={() => add(offer.set)}
          >
            <RulePictures set={base} rule={offer.rule} />
            <span>
              {offer.sentence}{#if offer.obstacle}<small class="quiet small">
                  {offer.obstacle}
                </small>{/if}
            </span>
          </Command.Item>
        {/each}
      </Command.Viewport>
    </Command.List>
    <Command.Empty class="quiet">
      No rule here has those words.
      {#if fill === 'numbers'}Thermometers, dots and the like are drawn with the Variant rules tool.{/if}
      One that Regent does not know can be a house rule.
    </Command.Empty>
  </Command.Root>
  {#snippet footer()}
    <span class="quiet grow">
      {fill === puzzle?.fill ? 'Solvers are to' : 'These start the rules afresh. The regions stay.'}
    </span>
    <Segmented
      label="What solvers do"
      options={{ shading: 'Mark cells', numbers: 'Write numbers' }}
      bind:value={fill}
    />
  {/snippet}
</Modal>

<style>
  :global(.offers) {
    max-height: min(400px, 100vh - 290px);
    margin: 0 -8px;
  }

  :global(.offer) {
    gap: 16px;
    padding: 7px 8px;
    border-radius: var(--radius);
  }

  :global(.offer[data-selected]) {
    background: var(--accent-wash);
  }

  :global(.offer[data-disabled] canvas) {
    opacity: 0.45;
  }

  small {
    display: block;
  }

  .grow {
    text-align: right;
  }
</style>
