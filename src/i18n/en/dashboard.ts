export const dashboard = {
  qa: {
    title: 'Recordings for Review',
    titleWithCount: 'Recordings for Review (%{count})',
    subtitle: 'Assigned to you, oldest first.',
    empty: 'No recordings currently assigned for review.',
    open: 'Play and review',
  },
  setup: {
    title: 'Set up your collection',
    progress: '%{done} of %{total}',
    done: 'Done',
    steps: {
      categories: 'Choose the categories to collect',
      reviewers: 'Add a reviewer',
      recordings: 'Add the first recordings',
      rates: 'Set the rate paid for an approval',
    },
  },
  admin: {
    title: 'Dashboard',
    metrics: 'Overview of Key Metrics',
    inQueue: 'Items in Queue',
    reviewedToday: 'Items Reviewed Today',
    decisions: 'All Decisions',
    approved: '%{rate} Approved',
    rejected: '%{rate} Rejected',
    summaryFailed: 'Failed to fetch dashboard summary.',
    activity: 'Recent Activity',
    noActivity: 'No decisions yet.',
    time: 'Time',
    recordings: 'All Recordings',
  },
};
