import GuidanceIcon from '@mui/icons-material/HearingOutlined';
import { Alert, AlertTitle } from '@mui/material';
import { Suspense } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { lazyNamed } from '../../components/lazyNamed.ts';
import { useT } from '../../i18n/index.ts';

const GuidanceMarkdown = lazyNamed<'GuidanceMarkdown', { text: string }>(
  () => import('./GuidanceMarkdown.tsx'),
  'GuidanceMarkdown',
);

/** A category's guidance for reviewers. It is plain text until the Markdown renderer has loaded, or if that cannot. */
export function Guidance({ text }: { text: string }) {
  const t = useT();
  const plain = <div style={{ whiteSpace: 'pre-wrap' }}>{text}</div>;
  return (
    <Alert role="note" severity="info" icon={<GuidanceIcon />} sx={{ overflowWrap: 'anywhere' }}>
      <AlertTitle sx={{ fontSize: 'inherit', fontWeight: 600, mb: 0, mt: 0 }}>
        {t('submission.guidance')}
      </AlertTitle>
      <ErrorBoundary fallback={plain}>
        <Suspense fallback={plain}>
          <GuidanceMarkdown text={text} />
        </Suspense>
      </ErrorBoundary>
    </Alert>
  );
}
