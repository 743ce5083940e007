import { Alert, Stack } from '@mui/material';
import { useState } from 'react';
import { RadioButtonGroupInput, useListContext, useNotify } from 'react-admin';
import type { BulkOutcome, BulkRequest } from '#contract/api/corrections';
import type { BulkAction, Flag } from '#contract/constants';
import { FormDialog } from '../../components/FormDialog.tsx';
import type { RecordingFilter } from '../../components/listLink.ts';
import { useCommand } from '../../components/useCommand.ts';
import { statusOf, useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { type CorrectionValues, fieldsOf, inputsOf } from './correctionInputs.tsx';
import { CorrectionPreview } from './CorrectionPreview.tsx';

/** What a bulk action can apply to: the ticked recordings or, where the list is one of recordings, all that match. */
export interface Rows {
  ids: string[];
  matching?: { filter: RecordingFilter; total: number };
}

type Request = { query: RecordingFilter; body: BulkRequest };
type Values = CorrectionValues & { scope: 'ticked' | 'matching' };

const reasonForFlag: Partial<Record<Flag, string>> = { duplicate: 'Duplicate', too_short: 'Too short' };

/**
 * Asks what to change, then shows what a dry run says it would do. Confirming sends that same request with the figures
 * that were shown, so the server refuses it if it would do more by then.
 */
export function CorrectionDialog({
  action,
  rows,
  moveTo,
  onClose,
}: {
  action: BulkAction;
  rows: Rows;
  moveTo?: string;
  onClose: () => void;
}) {
  const t = useT();
  const format = useFormat();
  const notify = useNotify();
  const { call } = useConsoleData();
  const { onUnselectItems } = useListContext();
  const [checked, setChecked] = useState<{ request: Request; outcome: BulkOutcome; changed?: boolean }>();
  const { ids, matching } = rows;
  const [initial] = useState<Values>({
    scope: ids.length ? 'ticked' : 'matching',
    category_id: action === 'move' ? moveTo : undefined,
    reason: action === 'reject' ? reasonForFlag[matching?.filter.flag as Flag] : undefined,
  });

  const requestOf = ({ scope, ...values }: Values): Request => ({
    // The filter also goes with ticked rows, so that one which has left the list is not changed.
    query: matching?.filter ?? {},
    body: {
      action,
      ...fieldsOf(action, values),
      ...(scope === 'ticked' ? { submission_ids: ids } : { all: true }),
    },
  });
  const send = ({ query, body }: Request, options: Partial<BulkRequest>) =>
    call('POST /submission/bulk', { query, body: { ...body, ...options } });
  const dryRun = async (request: Request) => ({ request, outcome: await send(request, { dry_run: true }) });

  const check = useCommand((values: Values) => dryRun(requestOf(values)), {
    failure: 'corrections.failed',
    refresh: false,
    onDone: setChecked,
  });
  const apply = useCommand(
    ({ request, outcome }: NonNullable<typeof checked>) =>
      send(request, { expected_count: outcome.matched, expected_outcome: outcome }),
    {
      failure: 'corrections.failed',
      success: ({ done }) => done > 0 && t(`corrections.${action}.done`, format.count(done)),
      onDone({ failed }) {
        for (const { count, reason } of failed)
          notify(t('corrections.leftOut', { count: format.number(count), reason }), { type: 'error' });
        onUnselectItems();
        onClose();
      },
      async onFailed(error, { request }) {
        if (statusOf(error) === 409)
          setChecked(
            await dryRun(request).then(
              (again) => ({ ...again, changed: true }),
              () => undefined,
            ),
          );
      },
    },
  );

  const scopes = [
    { id: 'ticked', name: t('corrections.scope.ticked', format.count(ids.length)) },
    { id: 'matching', name: t('corrections.scope.matching', format.count(matching?.total ?? 0)) },
  ];
  const confirming = checked && {
    command: { submit: async () => apply.mutate(checked), isPending: apply.isPending },
    submit: {
      label: t(`corrections.${action}.confirm`, format.count(checked.outcome.done)),
      disabled: !checked.outcome.done,
      destructive: action === 'reject' || action === 'reopen',
    },
    closeLabel: t('common.back'),
    onClose: () => apply.isPending || setChecked(undefined),
  };

  return (
    <FormDialog<Values>
      size="sm"
      title={t(`corrections.${action}.title`)}
      text={t(`corrections.${action}.text`)}
      values={initial}
      command={check}
      submit={{ label: t('corrections.continue') }}
      onClose={onClose}
      {...confirming}
    >
      {/* The inputs stay mounted, so that Back finds them as they were. */}
      <Stack sx={{ gap: 2, display: checked && 'none' }}>
        {ids.length && matching && matching.total > ids.length ? (
          <RadioButtonGroupInput
            source="scope"
            label="corrections.scope.label"
            choices={scopes}
            translateChoice={false}
            helperText={false}
            row={false}
          />
        ) : (
          <Alert severity="info">{scopes.find(({ id }) => id === initial.scope)?.name}</Alert>
        )}
        {inputsOf[action]}
      </Stack>
      {checked?.changed && <Alert severity="warning">{t('corrections.changed')}</Alert>}
      {checked && <CorrectionPreview request={checked.request.body} outcome={checked.outcome} />}
    </FormDialog>
  );
}
