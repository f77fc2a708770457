<script lang="ts">
  import { messageOf, plural } from '@shared/base/words'
  import { NOTICES_ELEMENT_ID } from '@shared/publish/notices'
  import type { PlayablePack } from '@shared/puzzles/playable'
  import FileButton from '@renderer/ui/widgets/FileButton.svelte'
  import { loadProgress, progressFile } from './progress-file'

  const { pack }: { pack: PlayablePack } = $props()

  let outcome = $state('')

  function save() {
    const href = URL.createObjectURL(
      new Blob([progressFile(pack.puzzles)], { type: 'application/json' }),
    )
    Object.assign(document.createElement('a'), {
      href,
      download: `${pack.title} progress.json`,
    }).click()
  }

  async function load(file: File) {
    try {
      const count = await loadProgress(file, pack.puzzles)
      outcome =
        count > 0
          ? `Loaded your progress on ${plural(count, 'puzzle')}.`
          : 'That file has nothing that this browser lacks.'
      // Only other tabs are told by the browser.
      dispatchEvent(new Event('storage'))
    } catch (error) {
      outcome = `${file.name} was not loaded: ${messageOf(error)}.`
    }
  }

  function showLicences() {
    const dialog = document.getElementById(NOTICES_ELEMENT_ID) as HTMLDialogElement
    dialog.onclick = ({ clientX, clientY }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect()
      if (clientX < left || clientX > right || clientY < top || clientY > bottom) dialog.close()
    }
    dialog.showModal()
  }
</script>

<footer class="centred">
  {#if pack.site.link}
    <a class="link" href={pack.site.link.href} target="_blank" rel="noopener" dir="auto">
      {pack.site.link.text}
    </a>
  {/if}
  <div class="quiet">
    <button onclick={save}>Save progress</button>
    <FileButton accept=".json,application/json" take={load}>Load progress</FileButton>
    <button onclick={showLicences}>Licences</button>
  </div>
  <p aria-live="polite">{outcome}</p>
</footer>

<style>
  footer {
    display: flex;
    flex-wrap: wrap;
    text-align: center;
    overflow-wrap: anywhere;
  }

  a {
    display: inline-block;
    padding: 8px;
    color: var(--accent);
  }

  p {
    width: 100%;
  }

  footer :global(button) {
    padding: 10px 6px;
    font-size: 12px;
  }

  footer :global(button:hover) {
    text-decoration: underline;
  }
</style>
