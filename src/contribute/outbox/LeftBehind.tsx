import { useQuery } from '@tanstack/react-query';
import { lastContributorId } from '../session.ts';
import { entryOf } from './Outbox.ts';
import { forget, savedBy } from './saved.ts';
import { UnsentList } from './UnsentList.tsx';

/** Shows what is still on this device to someone whose link does not work, so that it is neither lost nor hidden. */
export function LeftBehind() {
  const id = lastContributorId.useValue();
  const { data = [], refetch } = useQuery({ queryKey: [id, 'unsent'], queryFn: () => savedBy(id) });
  return (
    <UnsentList
      recordings={data.map(entryOf)}
      onDiscard={(unsent) => void forget(unsent).then(() => refetch())}
    />
  );
}
