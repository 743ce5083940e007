import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { EmptyState } from '../../components/states.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';

/** This is what an empty collection shows. On other pages than the queue, it links to the queue. */
export function FirstRecordings({ onUpload }: { onUpload?: () => void }) {
  const t = useT();
  if (!useBackend().has('upload')) return <EmptyState title={t('upload.first.title')} />;
  return (
    <EmptyState title={t('upload.first.title')} text={t('upload.first.text')}>
      <Button
        variant="contained"
        {...(onUpload ? { onClick: onUpload } : { component: Link, to: '/admin/queue' })}
      >
        {t('upload.open')}
      </Button>
    </EmptyState>
  );
}
