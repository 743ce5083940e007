import { Box, LinearProgress, Typography } from '@mui/material';
import { maxLength, TextInput } from 'react-admin';
import type { LotRest } from '#contract/api/spotChecks';
import { limits } from '#contract/constants';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import { LeftOutAlert } from '../../components/LeftOutAlert.tsx';
import { Report } from '../../components/Report.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { statusOf, useApiQuery, useBackend, useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';

interface Props {
  id: string;
  onClose: () => void;
}

/** A conflict means that the spot check has moved on, which the page behind the dialog then shows. */
const closing = (onClose: () => void) =>
  ({
    failure: 'spotChecks.failed',
    onDone: onClose,
    onFailed: (error: Error) => statusOf(error) === 409 && onClose(),
  }) as const;

const useRest = (id: string) =>
  useApiQuery('GET /admin/spot_checks/:id/rest', { params: { id } }, { gcTime: 0 });

function Effect({ action, count, earnings }: LotRest['approved'] & { action: 'accept' | 'takeBack' }) {
  const t = useT();
  const format = useFormat();
  const { currency } = useBackend();
  return (
    <Box role="status" sx={{ p: 2, borderRadius: 1.25, bgcolor: 'background.default' }}>
      <Typography sx={{ fontWeight: 600 }}>
        {t(`spotChecks.${action}.effect`, format.count(count))}
      </Typography>
      <Typography variant="body2" color="textSecondary">
        {earnings
          ? t(`spotChecks.${action}.money`, { amount: format.money(earnings, currency) })
          : t('corrections.money.none')}
      </Typography>
    </Box>
  );
}

export function AcceptDialog({ id, onClose }: Props) {
  const t = useT();
  const format = useFormat();
  const { call } = useConsoleData();
  const rest = useRest(id);
  const { mutate, isPending } = useCommand(
    () => call('POST /admin/spot_checks/:id/accept', { params: { id } }),
    {
      ...closing(onClose),
      success: ({ approved }) => t('corrections.approve.done', format.count(approved)),
    },
  );
  return (
    <ActionDialog
      size="sm"
      title={t('spotChecks.accept.title')}
      text={t('spotChecks.accept.text')}
      submit={{ label: t('spotChecks.accept.confirm'), run: mutate, busy: isPending, disabled: !rest.data }}
      onClose={onClose}
    >
      <Report query={rest}>
        {({ to_approve, left_out }) => (
          <>
            <Effect action="accept" {...to_approve} />
            <LeftOutAlert title="corrections.unaffected" leftOut={left_out} />
          </>
        )}
      </Report>
      {isPending && <LinearProgress aria-label={t('common.loading')} />}
    </ActionDialog>
  );
}

export function TakeBackDialog({ id, onClose }: Props) {
  const t = useT();
  const { call } = useConsoleData();
  const rest = useRest(id);
  const command = useCommand(
    ({ reason }: { reason?: string | null }) =>
      call('POST /admin/spot_checks/:id/take_back', {
        params: { id },
        body: { reason: reason ?? undefined },
      }),
    { ...closing(onClose), success: () => t('spotChecks.takeBack.done') },
  );
  return (
    <FormDialog
      size="sm"
      title={t('spotChecks.takeBack.title')}
      text={t('spotChecks.takeBack.text')}
      command={command}
      submit={{ label: t('spotChecks.takeBack.button'), destructive: true, disabled: !rest.data }}
      onClose={onClose}
    >
      <Report query={rest}>{({ approved }) => <Effect action="takeBack" {...approved} />}</Report>
      <TextInput
        source="reason"
        label="spotChecks.takeBack.reason"
        helperText={false}
        multiline
        validate={maxLength(limits.notesLength)}
      />
      {command.isPending && <LinearProgress aria-label={t('common.loading')} />}
    </FormDialog>
  );
}

export function AbandonDialog({ id, onClose }: Props) {
  const t = useT();
  const { call } = useConsoleData();
  const { mutate, isPending } = useCommand(
    () => call('POST /admin/spot_checks/:id/abandon', { params: { id } }),
    {
      ...closing(onClose),
      success: () => t('spotChecks.abandon.done'),
    },
  );
  return (
    <ActionDialog
      title={t('spotChecks.abandon.title')}
      text={t('spotChecks.abandon.text')}
      submit={{ label: t('spotChecks.abandon.button'), run: mutate, busy: isPending, destructive: true }}
      onClose={onClose}
    />
  );
}
