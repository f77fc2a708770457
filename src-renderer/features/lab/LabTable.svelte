<script lang="ts">
  import type { Table } from '@shared/lab/tables'

  const { table }: { table: Table } = $props()
</script>

<div>
  <table class="figures" aria-label={table.title}>
    <thead>
      <tr>
        {#each table.headings as heading, column (column)}
          <th scope="col" class={{ name: column < table.names }}>{heading}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each table.rows as row, i (i)}
        {const continues = $derived(table.rows[i - 1]?.[0] === row[0])}
        <tr class={{ continues }}>
          <th scope="row" class="name"><span class={{ spoken: continues }}>{row[0]}</span></th>
          {#each row.slice(1) as cell, column (column)}
            <td class={{ name: column + 1 < table.names }}>{cell}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    position: relative;
    flex: none;
    overflow-x: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  table {
    width: 100%;
    border-collapse: collapse;
    user-select: text;
  }

  th,
  td {
    padding: 3px 10px;
    font-weight: 400;
    text-align: right;
    white-space: nowrap;
  }

  .name {
    font-variant-numeric: normal;
    text-align: left;
  }

  thead th {
    background: var(--sunken);
    color: var(--quiet);
    font-size: 12px;
  }

  tbody tr + tr:not(.continues) {
    border-top: 1px solid var(--line);
  }
</style>
