<script lang="ts">
  import { NOTICES_ELEMENT_ID } from '@shared/publish/notices'

  function show() {
    const dialog = document.getElementById(NOTICES_ELEMENT_ID) as HTMLDialogElement
    dialog.onclick = ({ clientX, clientY }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect()
      if (clientX < left || clientX > right || clientY < top || clientY > bottom) dialog.close()
    }
    dialog.showModal()
  }
</script>

<button class="quiet" onclick={show}>Licences</button>

<style>
  button {
    align-self: center;
    padding: 8px;
    font-size: 12px;
  }

  button:hover {
    text-decoration: underline;
  }
</style>
