import { useQueryClient } from '@tanstack/react-query';

/** A change to an account can also change who reviews, and return their work to the queue. */
export function useRefreshPeople() {
  const queryClient = useQueryClient();
  return () =>
    Promise.all(
      ['users', 'reviewers', 'submissions'].map((name) =>
        queryClient.invalidateQueries({ queryKey: [name] }),
      ),
    );
}
