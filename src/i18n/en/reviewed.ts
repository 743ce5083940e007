export const reviewed = {
  title: 'Review Dashboard',
  subtitle: { all: 'Every decision, ready to export.', own: 'The decisions you have made.' },
  allDecisions: 'All Decisions',
  reviewer: 'Reviewer',
  date: 'Date Reviewed',
  reasonAndNotes: 'Reason/Notes',
  inBulk: 'In bulk',
  empty: 'No reviewed items yet.',
  failed: 'Could not load reviewed items. Please try again later.',
  export: {
    audio: 'Include recording.wav',
    metadata: 'Include metadata.json',
    button: 'Export Selected (%{count})',
    none: 'Please select items to export.',
    tooMany: 'Cannot export more than 100 submissions at a time. Please reduce the number of selected items.',
    failed: 'Failed to export submissions. Please try again.',
  },
};
