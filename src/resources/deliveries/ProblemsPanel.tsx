import { Box } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { DataTable, ListContextProvider, ResourceContextProvider, useList } from 'react-admin';
import type { Delivery, DeliveryPreview, DeliveryProblem } from '#contract/api/deliveries';
import { problemTotal } from '#contract/deliveries';
import { Badge } from '../../components/Badge.tsx';
import { embedded, RecordListBase } from '../../components/list/RecordListBase.tsx';
import { ListFoot } from '../../components/ListFoot.tsx';
import { Pager } from '../../components/Pager.tsx';
import { Panel } from '../../components/Panel.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { Hint } from '../../components/Report.tsx';
import { TextLink } from '../../components/TextLink.tsx';
import { useFormat, useT } from '../../i18n/index.ts';

const Col = DataTable.Col<DeliveryProblem>;
const tones = { failed: 'error', missing: 'error', unlisted: 'warning', repeat: 'neutral' } as const;
const wrapping = { overflowWrap: 'anywhere' };

function ProblemTable({ children }: { children: ReactNode }) {
  const t = useT();
  return (
    <>
      <RecordTable<DeliveryProblem>>
        <Col
          label="deliveries.problems.file"
          sx={{ ...wrapping, width: { sm: '30%' } }}
          render={({ file }) => file}
        />
        <Col label="deliveries.problems.line" align="right" render={({ line }) => line} />
        <Col
          label="deliveries.problems.kind"
          render={({ kind }) => <Badge tone={tones[kind]}>{t(`deliveries.problems.${kind}`)}</Badge>}
        />
        <Col
          label="deliveries.problems.why"
          sx={{ ...wrapping, width: { sm: '50%' } }}
          render={({ kind, message, submission_id: id }) => (
            <Box sx={{ py: { sm: 0.5 } }}>
              {kind === 'missing' || kind === 'unlisted' ? t(`deliveries.problems.${kind}Why`) : message}{' '}
              {id && <TextLink to={`/content/${id}`}>{t('deliveries.problems.open')}</TextLink>}
            </Box>
          )}
        />
      </RecordTable>
      {children}
    </>
  );
}

/** Lists what a draft would leave out. */
export function PreviewProblems({ preview: { problems, problem_counts } }: { preview: DeliveryPreview }) {
  const t = useT();
  const format = useFormat();
  const list = useList({ data: problems, perPage: embedded.perPage, resource: 'deliveryProblems' });
  const total = problemTotal(problem_counts);
  if (!total) return null;
  return (
    <Panel flush title={t('deliveries.problems.previewTitle')}>
      <Hint inset>
        {t('deliveries.problems.previewHint')}{' '}
        {total > problems.length &&
          t('deliveries.problems.some', {
            shown: format.number(problems.length),
            total: format.number(total),
          })}
      </Hint>
      <ResourceContextProvider value="deliveryProblems">
        <ListContextProvider value={list}>
          <ProblemTable>
            <Pager steps="adjacent" hideSinglePage />
          </ProblemTable>
        </ListContextProvider>
      </ResourceContextProvider>
    </Panel>
  );
}

const inOrder = { field: 'id', order: 'ASC' } as const;

/** Lists what a started delivery has left out. */
export function ProblemsPanel({ delivery: { id, rows } }: { delivery: Delivery }) {
  const t = useT();
  const queryClient = useQueryClient();
  const total = problemTotal(rows);
  // More can fail for as long as the import runs.
  useEffect(() => {
    queryClient
      .invalidateQueries({ queryKey: ['deliveryProblems'] }, { cancelRefetch: false })
      .catch(reportError);
  }, [queryClient, total]);
  if (!total) return null;
  return (
    <Panel flush title={t('deliveries.problems.title')}>
      <Hint inset>{t('deliveries.problems.hint')}</Hint>
      <RecordListBase {...embedded} resource="deliveryProblems" sort={inOrder} filter={{ delivery_id: id }}>
        <ProblemTable>
          <ListFoot />
        </ProblemTable>
      </RecordListBase>
    </Panel>
  );
}
