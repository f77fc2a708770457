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

  import Checkbox from '@renderer/ui/widgets/Checkbox.svelte'
  import Input from '@renderer/ui/widgets/Input.svelte'
  import { squareSizes } from '@renderer/ui/widgets/options'
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'
  import Select from '@renderer/ui/widgets/Select.svelte'
  import DemandFields from './DemandFields.svelte'
  import KindGallery from './KindGallery.svelte'
  import KindPicture from './KindPicture.svelte'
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
      {#snippet picture(kind)}
        <KindPicture of={(kind === request.kind && request.rules) || kind} />
      {/snippet}
    </Segmented>
  </div>
  <KindGallery class="button" label="More kinds" onchoose={(of) => generation.choose(of)}>
    More kinds<ChevronDown size={14} />
  </KindGallery>
</div>
<div class="fields">
  <div class="row">
    <Select
      class="grow"
      label={isSquare ? 'Size' : 'Width'}
      options={isSquare ? squareSizes(menu.sizes) : menu.sizes}
      bind:value={() => request.size, (size) => set({ size, holes: undefined })}
    />
    {#if !isSquare}
      <Select
        class="grow"
        label="Height"
        unset="The same"
        options={menu.sizes}
        bind:value={() => request.height, (height) => set({ height, holes: undefined })}
      />
    {/if}
  </div>
  {#if !series}
    <Select
      label="Difficulty"
      unset="Any"
      options={DIFFICULTIES}
      bind:value={() => request.difficulty, (difficulty) => set({ difficulty })}
    />
  {/if}
  {#each options.filter(({ choices }) => choices[0] !== false) as { name, label, choices, open, parts } (name)}
    {const text = $derived(String(request[name] ?? ''))}
    {const setText = (typed: string) => set({ [name]: typed || undefined })}
    {#if parts}
      <PartsField {label} {parts} bind:value={() => text, setText} />
    {:else if choices[0] === ''}
      <Input
        {label}
        placeholder={capitalized(open?.advice ?? '')}
        spellcheck="false"
        bind:value={() => text, setText}
      />
    {:else}
      <Select
        {label}
        options={sortedChoices({ label, choices }).map((each) => [each, choiceText(each)] as const)}
        bind:value={
          () => request[name] ?? choices[0],
          (choice) => set({ [name]: choice === choices[0] ? undefined : choice })
        }
      />
    {/if}
  {/each}
</div>
{#if shape}
  <Checkbox
    label="In the shape of this board"
    bind:checked={() => !!request.holes, (isOn) => set(isOn ? shape : { holes: undefined })}
  />
{/if}
{#each options.filter(({ choices }) => choices[0] === false) as { name, label } (name)}
  <Checkbox
    {label}
    bind:checked={() => request[name] === true, (isOn) => set({ [name]: isOn || undefined })}
  />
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
