import { Alert, Chip, Stack } from '@mui/material';
import { DataTable, useListContext, useRecordContext } from 'react-admin';
import { useSearchParams } from 'react-router-dom';
import type { ResponseOf } from '#contract/api/calls';
import type { Release, ReleaseChange } from '#contract/api/releases';
import { type ChangeKind, changeKinds } from '#contract/releases';
import { Badge, type Tone } from '../../components/Badge.tsx';
import { ChoiceSelect } from '../../components/ChoiceSelect.tsx';
import { Panel } from '../../components/Panel.tsx';
import { Hint } from '../../components/Report.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { displayName } from '../categories/index.ts';
import { MemberList, MemberTable, SideName } from './MemberList.tsx';
import { useReleases } from './useReleases.ts';

const Col = DataTable.Col<ReleaseChange>;

const tones: Record<ChangeKind, Tone> = {
  added: 'success',
  removed: 'error',
  side: 'warning',
  label: 'info',
  regions: 'info',
  columns: 'neutral',
};

type Named = Pick<Release, 'id' | 'name'>;

/** Compares a release with the one before it, or with another, which the address keeps so that Back returns to it. */
export function ChangesPanel({ release }: { release: Release }) {
  const t = useT();
  const [address, setAddress] = useSearchParams();
  const { data, isLoading } = useReleases();
  const others = data?.data.filter(({ id }) => id !== release.id) ?? [];
  const asked = address.get('since');
  const chosen = others.find(({ id, name }) => id === asked || name === asked);
  const other = chosen ?? release.summary?.previous;
  if ((asked && isLoading) || (!other && !others.length)) return null;
  return (
    <Panel
      flush
      title={t('releases.changes.title')}
      action={
        <ChoiceSelect
          label={t('releases.changes.other')}
          choices={others}
          value={other?.id}
          onChange={(id) => setAddress(id ? { since: id } : {}, { replace: true })}
        />
      }
    >
      {!other ? (
        <Hint inset>{t('releases.changes.first')}</Hint>
      ) : chosen && Date.parse(chosen.created_at) > Date.parse(release.created_at) ? (
        <Comparison key={other.id} earlier={release} later={other} />
      ) : (
        <Comparison key={other.id} earlier={other} later={release} />
      )}
    </Panel>
  );
}

/** Lists what changed from the earlier release to the later, whichever of their pages it is on. */
function Comparison({ earlier, later }: { earlier: Named; later: Named }) {
  const t = useT();
  return (
    <MemberList resource="releaseChanges" filter={{ release_id: later.id, since: earlier.id }}>
      <Hint inset>{t('releases.changes.direction', { earlier: earlier.name, later: later.name })}</Hint>
      <ChangeCounts />
      <MemberTable empty={<EmptyState title={t('releases.changes.none')} />}>
        <Col label="releases.side" render={({ side }) => <SideName side={side} />} />
        <Col label="releases.change" field={ChangeField} />
      </MemberTable>
    </MemberList>
  );
}

/** Counts each kind of change, and narrows the list to one kind. */
function ChangeCounts() {
  const t = useT();
  const format = useFormat();
  const { meta, filterValues, setFilters } = useListContext();
  if (!meta) return null;
  const { counts, audio_differs }: ResponseOf<'GET /admin/releases/:id/changes'> = meta;
  const kinds = changeKinds.filter((kind) => counts[kind] > 0);
  const chip = (change: ChangeKind | undefined, name: string, count: number) => {
    const chosen = filterValues.change === change;
    return (
      <Chip
        key={name}
        label={`${name}: ${format.number(count)}`}
        color={chosen ? 'primary' : 'default'}
        variant={chosen ? 'filled' : 'outlined'}
        aria-pressed={chosen}
        onClick={() => setFilters({ change })}
      />
    );
  };
  return (
    <Stack
      direction="row"
      sx={{ px: { xs: 2, sm: 2.5 }, pb: 2, gap: 1, flexWrap: 'wrap', '&:empty': { p: 0 } }}
    >
      {kinds.length > 0 &&
        chip(
          undefined,
          t('releases.changes.all'),
          kinds.reduce((sum, kind) => sum + counts[kind], 0),
        )}
      {kinds.map((kind) => chip(kind, t(`releases.changes.kinds.${kind}`), counts[kind]))}
      {audio_differs && (
        <Alert severity="info" sx={{ width: '100%' }}>
          {t('releases.changes.audioDiffers')}
        </Alert>
      )}
    </Stack>
  );
}

function ChangeField() {
  const t = useT();
  const record = useRecordContext<ReleaseChange>();
  if (!record) return null;
  const { change, from_label, from_side, withdrawn } = record;
  const before =
    (change === 'label' && from_label && displayName(from_label, t)) ||
    (change === 'side' && from_side && t(`releases.sides.${from_side}`));
  return (
    <Stack
      direction="row"
      sx={{ gap: 1, flexWrap: 'wrap', alignItems: 'center', justifyContent: { xs: 'end', sm: 'start' } }}
    >
      <Badge tone={tones[change]}>{t(`releases.changes.kinds.${change}`)}</Badge>
      {before && t('releases.changes.was', { before })}
      {withdrawn && <Badge>{t('releases.amendments.withdrawn')}</Badge>}
    </Stack>
  );
}
