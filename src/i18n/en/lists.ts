export const lists = {
  csv: {
    export: 'Export CSV',
    progress: 'Stop export (%{done} of %{total})',
    failed: 'Failed to export the list.',
  },
  filters: 'Active filters',
  removeFilter: 'Remove filter: %{filter}',
  chip: '%{name}: %{value}',
  directOnly: 'Without subcategories',
  from: 'From',
  until: 'Until',
  copy: 'Copy',
  copied: 'Copied to clipboard',
  copyFailed: 'Failed to copy',
};
