export const outbox = {
  unsent: '%{count} unsent',
  refused: '%{count} refused',
  waiting: 'Decided, not sent yet',
  title: 'Unsent decisions',
  sending: 'These are on their way to the server.',
  stalled:
    'These could not be sent yet. They are kept in this browser, even if you close it, and are sent as soon as the server answers.',
  nothingWaiting: 'Nothing is waiting to be sent.',
  sendNow: 'Try now',
  notSaved: { decide: 'This decision was not saved', undo: 'This decision could not be undone' },
  notes: 'Your notes: %{notes}',
  again: 'Review again',
  dismiss: 'Dismiss',
  cannotStore: "This browser's storage is full, so nothing was changed.",
  keptAtLogout: 'Unsent decisions (%{count}) stay in this browser, and are sent when you sign in here again.',
};
