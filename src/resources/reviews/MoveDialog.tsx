import { useT } from '../../i18n/index.ts';
import { CategoryDialog } from '../categories/index.ts';

interface Props {
  /** The category it is in. */
  from: string;
  onMove: (category: { id: string; name: string }) => void;
  onClose: () => void;
}

/** Choosing a category is the decision. */
export function MoveDialog({ from, onMove, onClose }: Props) {
  const t = useT();
  return (
    <CategoryDialog
      title={t('review.move.title')}
      text={t('review.move.text')}
      label={t('review.move.to')}
      except={from}
      onChoose={onMove}
      onClose={onClose}
    />
  );
}
