export const lists = {
  csv: {
    export: 'Export CSV',
    progress: 'Stop export (%{done} of %{total})',
    failed: 'Failed to export the list.',
  },
  selected: '%{smart_count} selected',
  empty: 'There is nothing here yet.',
  directOnly: 'Without subcategories',
  copy: 'Copy',
  copied: 'Copied to clipboard',
  copyFailed: 'Failed to copy',
};
