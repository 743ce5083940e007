import type { ReactNode } from 'react';
import { DataTable } from 'react-admin';
import type { Side } from '#contract/releases';
import { IdField } from '../../components/fields/index.ts';
import { embedded, RecordListBase } from '../../components/list/RecordListBase.tsx';
import { ListFoot } from '../../components/ListFoot.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { useT } from '../../i18n/index.ts';
import { CategoryLabel } from '../categories/index.ts';

const sort = { field: 'id', order: 'ASC' } as const;
const recordingPath = (id: string | number) => `/content/${id}`;

/** The request that a MemberList starts with, so that another part of the page can share its answer. */
export const firstPageOf = (release_id: string) => ({
  pagination: { page: 1, perPage: embedded.perPage },
  sort,
  filter: { release_id },
});

interface Props {
  resource: 'releaseChanges' | 'releaseAmendments' | 'releaseLeftOut';
  filter: { release_id: string; since?: string };
  children: ReactNode;
}

/** Loads a list of some of a release's recordings, for the MemberTable inside it. */
export const MemberList = (props: Props) => <RecordListBase {...embedded} sort={sort} {...props} />;

/** Shows each recording's id and label, and then the columns that it is given. */
export const MemberTable = ({ empty, children }: { empty?: ReactNode; children: ReactNode }) => (
  <>
    <RecordTable rowClick={recordingPath} empty={empty}>
      <DataTable.Col label="audit.recording">
        <IdField source="id" link={({ id }) => recordingPath(id)} />
      </DataTable.Col>
      <DataTable.Col label="releases.label" render={({ label }) => <Label name={label} />} />
      {children}
    </RecordTable>
    <ListFoot />
  </>
);

/** A label is the name that its category had when the release was made. */
export const Label = ({ name }: { name: string }) => <CategoryLabel record={{ category: { name } }} />;

export const SideName = ({ side }: { side: Side }) => useT()(`releases.sides.${side}`);
