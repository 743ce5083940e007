export const rejectionReasons = {
  title: 'Rejection Reasons',
  subtitle: 'What reviewers choose from when they reject. The nine that are built in always come first.',
  add: 'Add Reason',
  edit: 'Edit Reason',
  nameHint: 'Reviewers see it as you write it. Once it has been used, it can be archived but not renamed.',
  builtIn: 'Built in',
  isBuiltIn: 'This is one of the built-in reasons.',
  any: 'Any reason',
};
