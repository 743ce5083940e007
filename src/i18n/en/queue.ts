export const queue = {
  title: 'Review Queue Management',
  subtitle: 'Share incoming recordings among your reviewers.',
  tabs: { pending: 'Pending Assignment', under_review: 'Assigned (Awaiting Review)' },
  empty: {
    pending: 'No submissions are waiting for assignment.',
    under_review: 'No submissions are awaiting review.',
  },
  reviewer: 'Reviewer',
  reviewerLoad: '%{email} (%{count} open)',
  noReviewers: 'No reviewer is available',
  reviewersFailed: 'Failed to fetch reviewers.',
  assign: 'Assign',
  reassign: 'Re-assign',
  unassign: 'Unassign Selected',
  autoAssign: 'Batch Auto-Assign',
  selectToAssign: 'Please select submissions and an available reviewer.',
  selectToUnassign: 'Please select submissions to unassign.',
  nothingToAutoAssign: 'No submissions on the current page to auto-assign.',
  confirm: {
    title: 'Confirm Batch Auto-Assignment',
    selected:
      'Share the selected submissions (%{count}) among the available reviewers, so that their open work is level?',
    page: 'Share the submissions on this page (%{count}) among the available reviewers, so that their open work is level?',
    skip: "Don't show again",
  },
  outcome: {
    assign: {
      done: 'Successfully assigned %{count} submissions.',
      partial: '%{count} submissions failed to assign.',
      failed: 'Failed to assign submissions.',
    },
    unassign: {
      done: 'Successfully unassigned %{count} submissions.',
      partial: '%{count} submissions failed to unassign.',
      failed: 'Failed to unassign submissions.',
    },
    auto: {
      done: 'Successfully assigned %{count} submissions.',
      partial: '%{count} submissions failed to auto-assign.',
      failed: 'Failed to batch auto-assign submissions.',
    },
  },
  flag: 'Flag',
  noFlags: 'No flags',
  anyFlag: 'Flagged or not',
  contributor: {
    noMatch: 'No contributor matches.',
    clear: 'Any contributor',
    list: 'List the contributors',
  },
  reject: {
    button: 'Reject Selected',
    none: 'Please select submissions to reject.',
  },
  selfFeed: {
    on: 'Recordings are now assigned automatically.',
    off: 'Reviewers now get only the work that you assign.',
  },
  matching: {
    button: 'Assign All Matching',
    needsReviewer: 'Please select an available reviewer.',
    title: 'Assign everything that matches?',
    toReviewer: 'Assign every submission that matches the filters (%{count}), on all pages, to %{email}?',
    shared:
      'Share every submission that matches the filters (%{count}), on all pages, among the available reviewers, so that their open work is level?',
    confirm: 'Assign %{count}',
  },
  leftOut: 'Left as they were',
};
