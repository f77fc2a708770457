<script lang="ts">
  import { X } from '@lucide/svelte'
  import { capitalized } from '@shared/base/words'
  import { hasDemands, MOST_HARD_MOMENTS, demandsText, type Demands } from '@shared/puzzles/demands'
  import type { TechniqueEntry } from '@shared/puzzles/logic'
  import { Query } from '@renderer/analysis/query.svelte'
  import { groupsOf } from '@renderer/analysis/techniques'
  import CeilingField from './CeilingField.svelte'

  interface Props {
    demands: Demands
    /** Changes when `usable` may give another answer. */
    subject: unknown
    usable(): Promise<readonly TechniqueEntry[]>
  }

  let { demands = $bindable(), subject, usable }: Props = $props()

  const LISTS = [
    ['require', 'Require'],
    ['forbid', 'Forbid'],
  ] as const

  let open = $state(false)

  const query = new Query(
    () => open && subject,
    () => usable(),
    { pauseMs: 0, lingers: () => true },
  ).follow()
  const techniques = $derived(query.shown)

  const isChosen = (name: string) => LISTS.some(([list]) => demands[list]?.includes(name))

  const setList = (list: (typeof LISTS)[number][0], names: string[]) =>
    (demands = { ...demands, [list]: names })

  function setMoments(input: HTMLInputElement) {
    const isSet = input.validity.valid && input.value !== ''
    demands = { ...demands, hardMoments: isSet ? input.valueAsNumber : undefined }
  }
</script>

<details bind:open>
  <summary class={[!hasDemands(demands) && 'quiet']}>
    {hasDemands(demands) ? capitalized(demandsText(demands)) : 'Choose techniques'}
  </summary>
  {#if techniques}
    <div class="lists">
      <div class="row wide">
        <CeilingField
          unset="Up to any level"
          {techniques}
          bind:upTo={() => demands.upTo, (upTo) => (demands = { ...demands, upTo })}
        />
      </div>
      {#each LISTS as [list, label] (list)}
        {const names = $derived(demands[list] ?? [])}
        <div class="field">
          <select
            aria-label="{label} a technique"
            onchange={({ currentTarget }) => {
              setList(list, [...names, currentTarget.value])
              currentTarget.value = ''
            }}
          >
            <option value="">{label}…</option>
            {#each groupsOf(techniques) as [level, group] (level)}
              <optgroup label={capitalized(level)}>
                {#each group as { technique, text } (technique)}
                  <option title={text} disabled={isChosen(technique)}>{technique}</option>
                {/each}
              </optgroup>
            {/each}
          </select>
          {#each names as name (name)}
            <button
              type="button"
              class="chosen row accented"
              aria-label="Do not {list} {name}"
              onclick={() =>
                setList(
                  list,
                  names.filter((other) => other !== name),
                )}
            >
              <span class="grow">{name}</span><X size={13} />
            </button>
          {/each}
        </div>
      {/each}
      <label class="row wide">
        <span class="grow">Hard moments, at least</span>
        <input
          class="short"
          type="number"
          min="1"
          max={MOST_HARD_MOMENTS}
          placeholder="Any"
          value={demands.hardMoments}
          onchange={({ currentTarget }) => setMoments(currentTarget)}
        />
      </label>
    </div>
  {/if}
</details>

<style>
  .lists {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
    margin-top: 6px;
  }

  .chosen {
    padding: 3px 8px;
    border-radius: var(--radius);
    text-align: left;
  }
</style>
