import { Button, Card, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { EmptyState, ErrorState, LoadingState } from '../../components/states.tsx';
import { useT } from '../../i18n/index.ts';
import { useOutboxState } from '../../resources/outbox/index.ts';
import { SubmissionLayout } from '../../resources/submissions/index.ts';
import type { Stream, StreamState } from './Stream.ts';

/** This is shown in place of the player while there is no clip. */
export function Waiting({
  waiting,
  error,
  skipped,
  stream,
  aside,
}: StreamState & { stream: Stream; aside: ReactNode }) {
  const t = useT();
  const { unsent } = useOutboxState();
  const restoring = waiting === 'restoring' || waiting === 'undoing';

  let content = <LoadingState label={restoring ? 'continuous.restoring' : 'common.loading'} />;
  if (waiting === 'gone' || waiting === 'unreachable')
    content = (
      <div role="status">
        <EmptyState title={t(`continuous.${waiting}.title`)} text={t(`continuous.${waiting}.text`)}>
          <Button autoFocus variant="contained" onClick={stream.resume}>
            {t('continuous.resume')}
          </Button>
        </EmptyState>
      </div>
    );
  if (waiting === 'failed')
    content = <ErrorState message="continuous.failed" error={error} onRetry={stream.refill} />;
  if (waiting === 'empty')
    content = (
      <EmptyState
        title={t(skipped ? 'continuous.onlySkipped' : 'continuous.empty')}
        text={t(unsent.length ? 'continuous.stillSending' : 'continuous.watching')}
      >
        <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap', justifyContent: 'center' }}>
          {skipped > 0 && (
            <Button variant="contained" onClick={stream.reviewSkipped}>
              {t('continuous.reviewSkipped', { count: skipped })}
            </Button>
          )}
          <Button component={Link} to="/qa/dashboard" variant="outlined">
            {t('continuous.back')}
          </Button>
        </Stack>
      </EmptyState>
    );

  return (
    <SubmissionLayout
      media={waiting === 'failed' ? content : <Card>{content}</Card>}
      decision={aside}
      details={null}
      aside={null}
    />
  );
}
