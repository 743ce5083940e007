import SuggestedIcon from '@mui/icons-material/AutoAwesomeOutlined';
import { Button } from '@mui/material';
import { Key } from '../../components/Key.tsx';
import { useT } from '../../i18n/index.ts';
import { displayName } from '../categories/index.ts';

interface Props {
  category: { name: string };
  disabled: boolean;
  onClick: () => void;
}

/** Moves a recording to the category that a model finds better, and approves it. Its page binds the key B. */
export function BetterCategoryButton({ category, ...button }: Props) {
  const t = useT();
  return (
    <Button variant="outlined" startIcon={<SuggestedIcon />} aria-keyshortcuts="B" {...button}>
      <span style={{ flex: 1, textAlign: 'left', whiteSpace: 'normal', overflowWrap: 'anywhere' }}>
        {t('predictions.moveTo', { category: displayName(category.name, t) })}
      </span>
      <Key aria-hidden sx={{ ml: 1 }}>
        B
      </Key>
    </Button>
  );
}
