import { useState } from 'react';
import { useCan } from '../../authProvider/index.ts';
import { BackButton } from '../../components/BackButton.tsx';
import { PageHeader } from '../../components/PageHeader.tsx';
import type { LoadedSubmission } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { RegionEditActions, useRegionDraft } from '../../resources/regions/index.ts';
import { useReviewRules } from '../../resources/reviews/index.ts';
import {
  AdminPanel,
  ConfidencePanel,
  isDecided,
  MediaPanel,
  MetadataPanel,
  ModelHint,
  SubmissionLayout,
  SubmissionLoader,
  useMedia,
} from '../../resources/submissions/index.ts';
import { DecisionPanel } from './DecisionPanel.tsx';
import { WithdrawnPanel } from './WithdrawnPanel.tsx';

export function ContentPage() {
  const t = useT();
  return (
    <>
      <PageHeader title={t('review.contentTitle')} back={<BackButton />} />
      <SubmissionLoader>{(submission) => <Content submission={submission} />}</SubmissionLoader>
    </>
  );
}

function Recording({ submission, showScore }: { submission: LoadedSubmission; showScore: boolean }) {
  const media = useMedia(submission);
  const admin = useCan('manage');
  const draft = useRegionDraft(submission);
  const [editing, setEditing] = useState(false);

  const footer = admin && draft && (
    <RegionEditActions submission={submission} draft={draft} editing={editing} onEditing={setEditing} />
  );
  return (
    <MediaPanel
      submission={submission}
      media={media}
      showScore={showScore}
      shortcuts={editing}
      regions={draft && { draft, editable: editing, footer }}
    />
  );
}

function Content({ submission }: { submission: LoadedSubmission }) {
  const showScore = useReviewRules().showScore || isDecided(submission);
  return (
    <SubmissionLayout
      media={
        submission.withdrawn_at ? (
          <WithdrawnPanel submission={submission} />
        ) : (
          <Recording submission={submission} showScore={showScore} />
        )
      }
      decision={<DecisionPanel submission={submission} />}
      details={<MetadataPanel submission={submission} />}
      aside={
        <>
          {showScore && (
            <ConfidencePanel submission={submission} thresholds={[0.8, 0.6]}>
              <ModelHint submission={submission} />
            </ConfidencePanel>
          )}
          <AdminPanel submission={submission} />
        </>
      }
    />
  );
}
