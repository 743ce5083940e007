import { Alert, Box, Stack } from '@mui/material';
import type { Delivery, DeliveryPreview } from '#contract/api/deliveries';
import { PanelGrid } from '../../components/PanelGrid.tsx';
import { StatCards } from '../../components/StatCards.tsx';
import { ErrorState, LoadingState } from '../../components/states.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { CategoryMapping } from './CategoryMapping.tsx';
import { DeliveryHeader } from './DeliveryHeader.tsx';
import { DiscardButton, StartButton } from './draftButtons.tsx';
import { PaymentNotice } from './PaymentNotice.tsx';
import { PreviewProblems } from './ProblemsPanel.tsx';
import { SpreadsheetPanel } from './SpreadsheetPanel.tsx';
import { UploadPanel } from './UploadPanel.tsx';
import { usePreview } from './usePreview.ts';

/** The page of a delivery that has not been started. It shows what importing would do. */
export function Draft({ delivery }: { delivery: Delivery }) {
  const { query, ...choosing } = usePreview(delivery);
  const preview = query.data?.preview.needs_part === null ? query.data.preview : undefined;
  const isCurrent = !query.isPlaceholderData && !query.error;
  return (
    <>
      <DeliveryHeader delivery={delivery}>
        <DiscardButton delivery={delivery} />
        <StartButton delivery={delivery} preview={isCurrent ? preview : undefined} />
      </DeliveryHeader>
      <Stack spacing={2.5}>
        {delivery.parts.received < delivery.parts.total && <UploadPanel delivery={delivery} />}
        {query.error && (
          <ErrorState message="deliveries.preview.failed" error={query.error} onRetry={query.refetch} />
        )}
        {!preview && !query.error && (
          <LoadingState label={query.data ? 'deliveries.preview.waiting' : 'deliveries.preview.reading'} />
        )}
        {preview && (
          <Stack spacing={2.5} aria-busy={query.isPlaceholderData}>
            <Box sx={{ opacity: query.isPlaceholderData ? 0.6 : 1 }}>
              <Summary preview={preview} />
            </Box>
            {!preview.error && <PaymentNotice delivery={delivery} />}
            <PanelGrid shares={preview.categories.length ? [1, 1] : [1]}>
              <SpreadsheetPanel delivery={delivery} preview={preview} {...choosing} />
              {preview.categories.length > 0 && (
                <CategoryMapping categories={preview.categories} {...choosing} />
              )}
            </PanelGrid>
            <PreviewProblems preview={preview} />
          </Stack>
        )}
      </Stack>
    </>
  );
}

function Summary({ preview: { error, ready, problem_counts: counts } }: { preview: DeliveryPreview }) {
  const t = useT();
  const format = useFormat();
  if (error)
    return (
      <Alert severity="error" sx={{ overflowWrap: 'anywhere' }}>
        {error}
      </Alert>
    );
  const cards = {
    ready,
    failed: counts.failed + counts.repeat,
    missing: counts.missing,
    unlisted: counts.unlisted,
  };
  return (
    <StatCards
      stats={(['ready', 'failed', 'missing', 'unlisted'] as const).map((card) => ({
        label: t(`deliveries.preview.cards.${card}`),
        text: format.number(cards[card]),
        note: t(`deliveries.preview.cards.${card}Note`),
      }))}
    />
  );
}
