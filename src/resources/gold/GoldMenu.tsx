import GoldIcon from '@mui/icons-material/WorkspacePremiumOutlined';
import { useListContext } from 'react-admin';
import { MenuButton } from '../../components/buttons/index.ts';
import { useGold } from './useGold.ts';

export function GoldMenu({ submissionIds: submission_ids }: { submissionIds: string[] }) {
  const { onUnselectItems } = useListContext();
  const { mutate, isPending } = useGold(() => onUnselectItems());
  return (
    <MenuButton
      label="review.gold.label"
      icon={<GoldIcon />}
      disabled={isPending || !submission_ids.length}
      items={[
        { label: 'review.gold.mark', onClick: () => mutate({ submission_ids, gold: true }) },
        { label: 'review.gold.unmark', onClick: () => mutate({ submission_ids, gold: false }) },
      ]}
    />
  );
}
