import { ButtonBase } from '@mui/material';
import { useFieldValue } from 'react-admin';
import { ShortId } from '../../components/ShortId.tsx';
import { useCopy } from '../../components/useCopy.ts';
import { useT } from '../../i18n/index.ts';

export function CopyableIdField({ source }: { source: string }) {
  const id = useFieldValue({ source });
  const t = useT();
  const copy = useCopy();
  if (id == null) return t('common.notAvailable');
  return (
    <ButtonBase
      aria-label={t('payouts.copy', { id })}
      onClick={() => copy(String(id))}
      sx={{
        p: 0.5,
        m: -0.5,
        borderRadius: 0.75,
        cursor: 'copy',
        '&:hover, &:focus-visible': { bgcolor: 'action.selected' },
      }}
    >
      <ShortId id={id} />
    </ButtonBase>
  );
}
