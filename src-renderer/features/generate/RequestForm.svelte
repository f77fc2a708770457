<script lang="ts">
  import { ChevronDown } from '@lucide/svelte'
  import { distinct } from '@shared/base/lists'
  import { capitalized } from '@shared/base/words'
  import { RULES, TUNED_KINDS } from '@shared/kinds'
  import { sortedChoices, type KindOptions, type GenerateRequest } from '@shared/puzzles/generation'
  import { DIFFICULTIES } from '@shared/puzzles/logic'
  import type { Demands } from '@shared/puzzles/demands'
  import { runJob } from '@renderer/bridge'
  import { view } from '@renderer/document/view.svelte'
  import KindGallery from '@renderer/ui/board/KindGallery.svelte'
  import KindPicture from '@renderer/ui/board/KindPicture.svelte'
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'
  import DemandFields from './DemandFields.svelte'
  import GenreItems from './GenreItems.svelte'
  import GenrePicture from './GenrePicture.svelte'
  import PartsField from './PartsField.svelte'
  import { generation } from './generation.svelte'

  const { request, series, shape } = $derived(generation)
  const menu = $derived(RULES[request.kind].generator)
  const isSquare = $derived(RULES[request.kind].sizes.square)
  const options = $derived(
    Object.entries(menu.options)
      .filter(([name]) => name !== 'method' || view.isAdvanced || request.method)
      .map(([name, option]) => ({
        name: name as keyof KindOptions,
        ...option,
      })),
  )

  const set = (changes: Partial<GenerateRequest>) =>
    (generation.request = { ...request, ...changes })

  /** A technique or a ceiling sets the level, unless the setter goes on to choose one. */
  const setDemands = (demands: Demands) =>
    set({
      ...demands,
      ...((demands.require !== request.require || demands.upTo !== request.upTo) && {
        difficulty: undefined,
      }),
    })

  const choiceText = (choice: unknown) =>
    capitalized(String(choice)).replace(
      /[-+*/]/g,
      (sign) => `${{ '-': '−', '*': '×', '/': '÷' }[sign] ?? sign} `,
    )
</script>

<div class="row">
  <div class="grow">
    <Segmented
      label="Kind"
      options={distinct([...TUNED_KINDS, request.kind]).map((kind) => [
        kind,
        (kind === request.kind && request.rules?.name) || RULES[kind].label,
      ])}
      bind:value={() => request.kind, (kind) => generation.setKind(kind)}
    >
      {#snippet picture(kind)}{#if kind === request.kind && request.rules}<GenrePicture
            genre={request.rules}
          />{:else}<KindPicture {kind} />{/if}{/snippet}
    </Segmented>
  </div>
  <KindGallery class="button" label="More kinds" onchoose={(kind) => generation.setKind(kind)}>
    More kinds<ChevronDown size={14} />
    {#snippet more()}<GenreItems onchoose={(genre) => generation.setGenre(genre)} />{/snippet}
  </KindGallery>
</div>
<div class="fields">
  <div class="row">
    <label class="field grow">
      <span>{isSquare ? 'Size' : 'Width'}</span>
      <select bind:value={() => request.size, (size) => set({ size, holes: undefined })}>
        {#each menu.sizes as size (size)}<option value={size}>
            {isSquare ? `${size} × ${size}` : size}
          </option>{/each}
      </select>
    </label>
    {#if !isSquare}<label class="field grow">
        <span>Height</span>
        <select
          bind:value={
            () => request.height ?? 0,
            (height) => set({ height: height || undefined, holes: undefined })
          }
        >
          <option value={0}>The same</option>
          {#each menu.sizes as size (size)}<option value={size}>{size}</option>{/each}
        </select>
      </label>{/if}
  </div>
  {#if !series}<label class="field">
      <span>Difficulty</span>
      <select
        bind:value={
          () => request.difficulty ?? '', (level) => set({ difficulty: level || undefined })
        }
      >
        <option value="">Any</option>
        {#each DIFFICULTIES as level (level)}<option value={level}>
            {capitalized(level)}
          </option>{/each}
      </select>
    </label>{/if}
  {#each options.filter(({ choices }) => choices[0] !== false) as { name, label, choices, open, parts } (name)}
    {#if parts}<PartsField
        {label}
        {parts}
        bind:value={() => String(request[name] ?? ''), (text) => set({ [name]: text || undefined })}
      />{:else}
      <label class="field">
        <span>{label}</span>
        {#if choices[0] === ''}
          <input
            placeholder={capitalized(open?.advice ?? '')}
            spellcheck="false"
            bind:value={() => request[name] ?? '', (text) => set({ [name]: text || undefined })}
          />
        {:else}
          <select
            bind:value={
              () => request[name] ?? choices[0],
              (choice) => set({ [name]: choice === choices[0] ? undefined : choice })
            }
          >
            {#each sortedChoices({ label, choices }) as choice (choice)}
              <option value={choice}>{choiceText(choice)}</option>
            {/each}
          </select>
        {/if}
      </label>{/if}
  {/each}
</div>
{#if shape}
  <label class="row">
    <input
      type="checkbox"
      bind:checked={() => !!request.holes, (isOn) => set(isOn ? shape : { holes: undefined })}
    />
    In the shape of this board
  </label>
{/if}
{#each options.filter(({ choices }) => choices[0] === false) as { name, label } (name)}
  <label class="row">
    <input
      type="checkbox"
      bind:checked={() => request[name] === true, (isOn) => set({ [name]: isOn || undefined })}
    />
    {label}
  </label>
{/each}
<DemandFields
  subject={request}
  usable={() =>
    runJob('techniques', {
      kind: request.kind,
      request: $state.snapshot(request) as GenerateRequest,
    })}
  bind:demands={() => request, setDemands}
/>
