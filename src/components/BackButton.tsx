import BackIcon from '@mui/icons-material/ArrowBack';
import { Button } from '@mui/material';
import { type MessageKey, useT } from '../i18n/index.ts';
import { useGoBack } from './useGoBack.ts';

export function BackButton({ label = 'common.back' }: { label?: MessageKey }) {
  const t = useT();
  const goBack = useGoBack();
  return (
    <Button size="small" startIcon={<BackIcon />} onClick={goBack} sx={{ ml: -0.5, mt: -1, mb: 1 }}>
      {t(label)}
    </Button>
  );
}
