export const settings = {
  title: 'Settings',
  unauthorized: 'Unauthorized Role for Settings',
  profile: {
    title: 'Profile',
    subtitle: 'Your details, as the team sees them.',
    edit: 'Edit Your Details',
    tel: 'Tel',
    phone: 'Phone',
    emailHint: 'You sign in with this address, so it cannot be changed.',
    save: 'Save User Info',
    saving: 'Saving...',
    saved: 'User info updated successfully!',
    failed: 'Failed to update user info.',
  },
  notifications: {
    label: 'Notifications',
    hint: 'Tell me when recordings are assigned to me, while a tab is open.',
    blocked: 'This browser blocks notifications from this site. Allow them in its site settings.',
    notAsked: 'This browser has not allowed notifications yet.',
    allow: 'Allow',
    assigned:
      '%{smart_count} recording was assigned to you. |||| %{smart_count} recordings were assigned to you.',
  },
};
