import { Navigate } from 'react-router-dom';
import { BackButton } from '../../components/BackButton.tsx';
import { PageHeader } from '../../components/PageHeader.tsx';
import type { LoadedSubmission } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { useReviewRules } from '../../resources/reviews/index.ts';
import {
  AdminPanel,
  betterCategory,
  ConfidencePanel,
  isOpen,
  MediaPanel,
  MetadataPanel,
  ModelHint,
  SubmissionLayout,
  SubmissionLoader,
  submissionPath,
  useMedia,
} from '../../resources/submissions/index.ts';
import { DecisionForm } from './DecisionForm.tsx';

export function ReviewPage() {
  const t = useT();
  return (
    <>
      <PageHeader title={t('review.title')} back={<BackButton label="review.back" />} />
      <SubmissionLoader>
        {(submission) =>
          !isOpen(submission) ? (
            <Navigate to={submissionPath(submission)} replace />
          ) : (
            <Review submission={submission} />
          )
        }
      </SubmissionLoader>
    </>
  );
}

function Review({ submission }: { submission: LoadedSubmission }) {
  const media = useMedia(submission);
  const { showScore } = useReviewRules();
  return (
    <SubmissionLayout
      media={<MediaPanel submission={submission} media={media} showScore={showScore} shortcuts />}
      decision={
        <DecisionForm
          submission={submission}
          better={showScore ? betterCategory(submission) : undefined}
          playback={media.playback}
          noAudio={!!media.error || (media.loaded && !media.hasAudio)}
        />
      }
      details={<MetadataPanel submission={submission} />}
      aside={
        <>
          {showScore && (
            <ConfidencePanel submission={submission} thresholds={[0.7, 0.3]}>
              <ModelHint submission={submission} />
            </ConfidencePanel>
          )}
          <AdminPanel submission={submission} />
        </>
      }
    />
  );
}
