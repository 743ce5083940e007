import { useGetOne } from 'react-admin';
import type { User } from '#contract/api/users';
import { useCan } from '../../authProvider/index.ts';

export const nameOf = ({ id, name, email }: Pick<User, 'id' | 'name' | 'email'>) =>
  name || email || id.slice(0, 8);

/** Gives a user's name, or the start of their id until the name has loaded. */
export function useUserName(id: unknown) {
  const { data } = useGetOne<User>('users', { id: String(id) }, { enabled: useCan('manage') && !!id });
  return data ? nameOf(data) : String(id ?? '').slice(0, 8);
}
