import { Stack } from '@mui/material';
import { DataTable, useRecordContext } from 'react-admin';
import type { Release } from '#contract/api/releases';
import { sides } from '#contract/releases';
import { Badge } from '../../components/Badge.tsx';
import { DateTimeField, Name } from '../../components/fields/index.ts';
import { RecordList } from '../../components/list/RecordList.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { EmptyState } from '../../components/states.tsx';
import { TextLink } from '../../components/TextLink.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { CreateReleaseButton } from './CreateReleaseButton.tsx';
import { releasePath } from './ReleaseLinks.tsx';
import { isUnfinished, StateField } from './StateField.tsx';
import { audioText, lengthText } from './wording.ts';

const POLL_MS = 2000;

const Col = DataTable.Col<Release>;

export function ReleaseList() {
  const t = useT();
  const format = useFormat();
  return (
    <RecordList
      title="releases.title"
      subtitle="releases.subtitle"
      sort={{ field: 'created_at', order: 'DESC' }}
      queryOptions={{ refetchInterval: ({ state }) => !!state.data?.data.some(isUnfinished) && POLL_MS }}
      actions={<CreateReleaseButton variant="contained" />}
    >
      <RecordTable<Release>
        rowClick={releasePath}
        sortable={['created_at']}
        failure={{ message: 'releases.listFailed' }}
        empty={<EmptyState title={t('releases.empty')} text={t('releases.emptyHint')} />}
      >
        <Col
          label="forms.name"
          render={({ id, name }) => (
            <TextLink to={releasePath(id)}>
              <Name>{name}</Name>
            </TextLink>
          )}
        />
        <Col label="submission.status" field={StateAndWarningsField} />
        <Col source="created_at" label="releases.made" field={DateTimeField} />
        <Col
          label="releases.recordings"
          align="right"
          render={({ summary }) => summary && format.number(summary.recordings)}
        />
        <Col
          label="dataset.split"
          align="right"
          render={({ summary, choices }) =>
            summary &&
            (choices.split
              ? sides.map((side) => format.number(summary.sides[side])).join(' / ')
              : t('dataset.noSplit'))
          }
        />
        <Col
          label="releases.length"
          align="right"
          render={({ summary }) => summary && lengthText(summary.seconds, t, format)}
        />
        <Col label="releases.audio" render={({ choices }) => audioText(choices, t, format)} />
      </RecordTable>
    </RecordList>
  );
}

function StateAndWarningsField() {
  const t = useT();
  const format = useFormat();
  const warnings = useRecordContext<Release>()?.summary?.warnings.length;
  return (
    <Stack direction="row" sx={{ gap: 0.75 }}>
      <StateField />
      {!!warnings && <Badge tone="warning">{t('releases.warningCount', format.count(warnings))}</Badge>}
    </Stack>
  );
}
