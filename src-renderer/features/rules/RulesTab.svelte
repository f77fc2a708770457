<script lang="ts">
  import { PenLine, PenTool } from '@lucide/svelte'
  import { withDesign } from '@shared/board/design'
  import { textOf } from '@shared/board/schedule'
  import { rulesOf, type Puzzle } from '@shared/kinds'
  import { asCustom } from '@shared/puzzles/rule-changes'
  import { doc } from '@renderer/document/document.svelte'
  import TextEdit from '@renderer/ui/widgets/TextEdit.svelte'
  import { answerTool, takesAnswer } from './answer'
  import { decorateTool } from './decorating.svelte'
  import RuleList from './RuleList.svelte'
  import { takeTool } from './tools'

  const { puzzle }: { puzzle: Puzzle } = $props()

  const custom = $derived(asCustom(puzzle))
</script>

{#if custom}
  <RuleList puzzle={custom} />
{:else}
  <section>
    <h3>{rulesOf(puzzle).variant(puzzle)}</h3>
    <p>{rulesOf(puzzle).instructions(puzzle)}</p>
  </section>
{/if}
<section class="stack tight unchecked" aria-label="What Regent cannot check">
  <h3>What Regent cannot check</h3>
  <TextEdit
    label="House rules, for players to read"
    multiline
    value={textOf(puzzle.houseRules)}
    onedit={(text, gesture) => doc.edit(withDesign(puzzle, 'houseRules', text), gesture)}
  />
  <div class="row">
    <button class="button grow" onclick={() => takeTool(decorateTool)}>
      <PenTool size={15} /> Decorate
    </button>
    {#if takesAnswer(puzzle)}
      <button class="button grow" onclick={() => takeTool(answerTool)}>
        <PenLine size={15} /> Enter answer
      </button>
    {/if}
  </div>
</section>

<style>
  .unchecked {
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }
</style>
