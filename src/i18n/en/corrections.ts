export const corrections = {
  menu: 'Change',
  continue: 'Continue',
  scope: {
    label: 'Apply to',
    ticked: 'The %{count} selected recording |||| The %{count} selected recordings',
    matching:
      'The %{count} recording that matches the filters |||| All %{count} recordings that match the filters, on every page',
  },
  move: {
    action: 'Move to a category...',
    title: 'Move recordings',
    text: "Decisions stay as they are. An approved recording earns its new category's current rate.",
    preview:
      '%{count} recording will move to %{category}. |||| %{count} recordings will move to %{category}.',
    confirm: 'Move %{count} recording |||| Move %{count} recordings',
    done: 'Moved %{count} recording. |||| Moved %{count} recordings.',
  },
  set: {
    action: 'Edit fields...',
    title: 'Edit recordings',
    text: 'A field that you leave empty stays as it is. Earnings go with a recording to its new contributor.',
    typedContributor: '%{name}, who is added if nobody has that email or handle yet',
    removed: '(removed)',
    metadataHint: 'Other keys stay. A key with an empty value is removed.',
    preview: '%{count} recording will be edited. |||| %{count} recordings will be edited.',
    confirm: 'Edit %{count} recording |||| Edit %{count} recordings',
    done: 'Edited %{count} recording. |||| Edited %{count} recordings.',
  },
  approve: {
    action: 'Approve...',
    title: 'Approve recordings',
    text: 'Undecided recordings are approved in your name, and marked as decided in bulk.',
    preview: '%{count} recording will be approved. |||| %{count} recordings will be approved.',
    confirm: 'Approve %{count} recording |||| Approve %{count} recordings',
    done: 'Approved %{count} recording. |||| Approved %{count} recordings.',
  },
  reject: {
    action: 'Reject...',
    title: 'Reject recordings',
    text: 'Undecided recordings are rejected in your name, and marked as decided in bulk.',
    preview:
      '%{count} recording will be rejected for “%{reason}”. |||| %{count} recordings will be rejected for “%{reason}”.',
    confirm: 'Reject %{count} recording |||| Reject %{count} recordings',
    done: 'Rejected %{count} recording. |||| Rejected %{count} recordings.',
  },
  reopen: {
    action: 'Reopen...',
    title: 'Reopen recordings',
    text: 'Each decision is taken back, with anything it earned, and the recording returns to Pending Assignment.',
    preview: '%{count} recording will be reopened. |||| %{count} recordings will be reopened.',
    confirm: 'Reopen %{count} recording |||| Reopen %{count} recordings',
    done: 'Reopened %{count} recording. |||| Reopened %{count} recordings.',
  },
  money: {
    reversed: 'Taken back',
    credited: 'Credited',
    difference: 'Change in earnings',
    none: 'No earnings change.',
  },
  unaffected: 'These will stay as they are',
  nothing: 'This would change no recording.',
  changed:
    'This would now do more than you confirmed, or move other money, so nothing was changed. These are the new figures.',
  leftOut: 'Left as they were: %{count}. %{reason}',
  failed: 'Failed to change the recordings.',
  fields: {
    newContributor: 'Or someone new',
    newContributorHint: 'An email or a handle, as in an upload.',
    confidence: 'AI confidence (%)',
    key: 'Key',
    value: 'Value',
    repeatedKey: 'Each key may appear only once.',
  },
  edit: {
    button: 'Edit',
    title: 'Edit Recording',
    metadataHint: 'Search finds a recording by any of these values.',
    newRate:
      "This recording is approved. What it earned is taken back, and it earns the new category's %{amount}.",
    newOwner:
      'This recording is approved. What it earned is taken back, and credited to its new contributor.',
  },
};
