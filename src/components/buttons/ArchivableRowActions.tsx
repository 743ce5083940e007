import type { ReactNode } from 'react';
import { useRecordContext } from 'react-admin';
import { RowActions } from './RowActions.tsx';
import { ArchiveRowButton, DeleteRowButton, EditRowButton } from './rowButtons.tsx';

/** For a row that submissions refer to: once one does, it can be archived but not deleted. */
export const ArchivableRowActions = ({ children }: { children?: ReactNode }) => (
  <RowActions>
    {!useRecordContext()?.submission_count && <DeleteRowButton />}
    {children}
    <ArchiveRowButton />
    <EditRowButton />
  </RowActions>
);
