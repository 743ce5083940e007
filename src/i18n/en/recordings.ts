export const recordings = {
  title: 'All Recordings',
  subtitle: 'The whole collection, whatever its status.',
  allStatuses: 'All Statuses',
  groups: { unreviewed: 'Unreviewed', reviewed: 'Reviewed', not_withdrawn: 'Not Withdrawn' },
  flag: 'Flag',
  band: '%{from}–%{to}',
  search: {
    label: 'Search',
    open: 'Search recordings',
    title: 'Search Results',
    all: 'Search by ID, file name or contributor',
    own: 'Search by ID or file name',
    subtitle: { all: 'Every recording that matches.', own: 'The recordings assigned to you that match.' },
  },
};
