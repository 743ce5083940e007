import { useListContext } from 'react-admin';
import { ActionBar } from '../../components/ActionBar.tsx';
import { MarkButton } from './MarkButton.tsx';
import { RetrySelectedButton } from './RetrySelectedButton.tsx';

export function MarkBar() {
  const { selectedIds, onUnselectItems } = useListContext();
  const ticked = {
    which: { payout_ids: selectedIds as string[] },
    count: selectedIds.length,
    onDone: () => onUnselectItems(),
  };
  return (
    <ActionBar>
      <RetrySelectedButton />
      <MarkButton status="COMPLETED" {...ticked} />
      <MarkButton status="UNCLAIMED" {...ticked} />
      <MarkButton status="FAILED" {...ticked} />
    </ActionBar>
  );
}
