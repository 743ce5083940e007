import { Stack } from '@mui/material';
import type { Release, ReleaseSummary } from '#contract/api/releases';
import { PanelGrid } from '../../components/PanelGrid.tsx';
import { StatCards } from '../../components/StatCards.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { AmendmentsPanel } from './AmendmentsPanel.tsx';
import { ChangesPanel } from './ChangesPanel.tsx';
import { ChecksPanel } from './ChecksPanel.tsx';
import { ChoicesPanel } from './ChoicesPanel.tsx';
import { LabelsPanel } from './LabelsPanel.tsx';
import { LeftOutPanel } from './LeftOutPanel.tsx';
import { LicensesPanel } from './LicensesPanel.tsx';
import { SidesPanel } from './SidesPanel.tsx';
import { Warnings } from './Warnings.tsx';
import { audioText, lengthText } from './wording.ts';

/** The page of a release that is ready. */
export function ReleaseContents({ release, summary }: { release: Release; summary: ReleaseSummary }) {
  const t = useT();
  const format = useFormat();
  const { id, choices } = release;
  return (
    <>
      <Warnings releaseId={id} summary={summary} />
      <StatCards
        stats={[
          {
            label: t('releases.recordings'),
            text: format.number(summary.recordings),
            note: t('releases.cards.labels', format.count(summary.labels.length)),
          },
          {
            label: t('releases.length'),
            text: lengthText(summary.seconds, t, format),
            note: audioText(choices, t, format),
          },
          {
            label: t('releases.cards.contributors'),
            text: format.number(summary.contributors),
            note: t('releases.cards.pseudonyms'),
          },
          {
            label: t('releases.cards.speech'),
            text: format.number(summary.speech),
            note: choices.without_speech
              ? t('releases.cards.speechLeftOut', format.count(summary.speech_left_out))
              : summary.speech_unchecked
                ? t('releases.cards.speechUnchecked', format.count(summary.speech_unchecked))
                : t('releases.cards.speechKept'),
          },
        ]}
      />
      <PanelGrid shares={[3, 2]}>
        <LabelsPanel summary={summary} split={choices.split} />
        <Stack sx={{ gap: 2.5, '& > :last-child': { flexGrow: 1 } }}>
          {choices.split && <SidesPanel summary={summary} split={choices.split} />}
          <ChecksPanel summary={summary} />
        </Stack>
      </PanelGrid>
      <AmendmentsPanel releaseId={id} />
      {summary.left_out > 0 && <LeftOutPanel releaseId={id} />}
      <ChangesPanel release={release} />
      <PanelGrid shares={[3, 2]}>
        <ChoicesPanel release={release} />
        <LicensesPanel summary={summary} />
      </PanelGrid>
    </>
  );
}
