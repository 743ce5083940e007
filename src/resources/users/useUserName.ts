import { useGetOne } from 'react-admin';
import type { User } from '#contract/api/users';
import { useCan } from '../../authProvider/index.ts';

export const nameOf = ({ id, name, email }: Pick<User, 'id' | 'name' | 'email'>) =>
  name || email || id.slice(0, 8);

/** The start of the id stands in until the name is known. */
export function useUserName(id: unknown) {
  const { data } = useGetOne<User>('users', { id: String(id) }, { enabled: useCan('manage') && !!id });
  return data ? nameOf(data) : String(id ?? '').slice(0, 8);
}
