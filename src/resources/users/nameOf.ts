import type { User } from '#contract/api/users';

export const nameOf = ({ id, name, email }: Pick<User, 'id' | 'name' | 'email'>) =>
  name || email || id.slice(0, 8);
