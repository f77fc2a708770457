<script lang="ts">
  import { capitalized } from '@shared/base/words'
  import { KIND_NAMES, RULES } from '@shared/kinds'
  import { sortedChoices, type KindOptions, type GenerateRequest } from '@shared/puzzles/generation'
  import { DIFFICULTIES } from '@shared/puzzles/logic'
  import type { Order } from '@shared/puzzles/order'
  import KindPicture from '@renderer/ui/board/KindPicture.svelte'
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'
  import OrderFields from './OrderFields.svelte'
  import PartsField from './PartsField.svelte'
  import { generation } from './generation.svelte'

  const { request, series } = $derived(generation)
  const menu = $derived(RULES[request.kind].generator)
  const isSquare = $derived(RULES[request.kind].sizes.square)
  const options = $derived(
    Object.entries(menu.options).map(([name, option]) => ({
      name: name as keyof KindOptions,
      ...option,
    })),
  )

  const set = (changes: Partial<GenerateRequest>) =>
    (generation.request = { ...request, ...changes })

  /** A technique sets the level, unless the setter goes on to choose one. */
  const setOrder = (order: Order) =>
    set({ ...order, ...(order.require !== request.require && { difficulty: undefined }) })

  const choiceText = (choice: unknown) =>
    capitalized(String(choice)).replace(
      /[-+*/]/g,
      (sign) => `${{ '-': '−', '*': '×', '/': '÷' }[sign] ?? sign} `,
    )
</script>

<Segmented
  label="Kind"
  options={KIND_NAMES.map((kind) => [kind, RULES[kind].label])}
  bind:value={() => request.kind, (kind) => generation.setKind(kind)}
>
  {#snippet picture(kind)}<KindPicture {kind} />{/snippet}
</Segmented>
<div class="fields">
  <div class="row">
    <label class="field grow">
      <span>{isSquare ? 'Size' : 'Width'}</span>
      <select bind:value={() => request.size, (size) => set({ size })}>
        {#each menu.sizes as size (size)}<option value={size}>
            {isSquare ? `${size} × ${size}` : size}
          </option>{/each}
      </select>
    </label>
    {#if !isSquare}<label class="field grow">
        <span>Height</span>
        <select
          bind:value={() => request.height ?? 0, (height) => set({ height: height || undefined })}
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
{#each options.filter(({ choices }) => choices[0] === false) as { name, label } (name)}
  <label class="row">
    <input
      type="checkbox"
      bind:checked={() => request[name] === true, (isOn) => set({ [name]: isOn || undefined })}
    />
    {label}
  </label>
{/each}
<OrderFields kind={request.kind} bind:order={() => request, setOrder} />
