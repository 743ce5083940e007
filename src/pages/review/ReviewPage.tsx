import { Navigate, useLocation } from 'react-router-dom';
import { BackButton } from '../../components/BackButton.tsx';
import { PageHeader } from '../../components/PageHeader.tsx';
import type { LoadedSubmission } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { useRegionDraft } from '../../resources/regions/index.ts';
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
  // A refused decision is brought here with its marks.
  const draft = useRegionDraft(submission, useLocation().state?.marks);
  return (
    <SubmissionLayout
      media={
        <MediaPanel
          submission={submission}
          media={media}
          showScore={showScore}
          regions={draft && { draft, editable: true }}
          shortcuts
        />
      }
      decision={
        <DecisionForm
          submission={submission}
          better={showScore ? betterCategory(submission) : undefined}
          regions={draft}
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
