import ArchiveIcon from '@mui/icons-material/ArchiveOutlined';
import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import EditIcon from '@mui/icons-material/EditOutlined';
import RestoreIcon from '@mui/icons-material/UnarchiveOutlined';
import { IconButton, Stack } from '@mui/material';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useDataProvider, useResourceContext } from 'react-admin';
import { toast } from 'react-hot-toast';
import { useNavigate } from 'react-router-dom';
import { type MessageKey, useErrorText, useT } from '../i18n/index.ts';
import { ActionDialog } from './ActionDialog.tsx';

interface Row {
  id: string;
  name: string;
  archived_at?: string | null;
}

export const RowActions = ({ children }: { children: ReactNode }) => (
  <Stack
    direction="row"
    onClick={(event) => event.stopPropagation()}
    sx={{
      gap: 0.5,
      alignItems: 'center',
      justifyContent: 'flex-end',
      flexWrap: { xs: 'wrap', sm: 'nowrap' },
    }}
  >
    {children}
  </Stack>
);

const RowButton = ({ label, ...button }: { label: string; onClick: () => void; children: ReactNode }) => (
  <IconButton size="small" aria-label={label} title={label} sx={{ '& svg': { fontSize: 20 } }} {...button} />
);

/** Sends a change to a row of the surrounding list. `send` resolves to what to say about it. */
function useRowChange(send: (resource: string) => Promise<string>, failure: MessageKey) {
  const errorText = useErrorText();
  const resource = useResourceContext() ?? '';
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: () => send(resource),
    onSuccess(message) {
      toast.success(message);
      return queryClient.invalidateQueries({ queryKey: [resource] });
    },
    onError: (error) => toast.error(errorText(error, failure)),
  });
}

/** Opens the resource's edit page, unless `onClick` does something else. */
export function EditRowButton({ row, onClick }: { row: Row; onClick?: () => void }) {
  const navigate = useNavigate();
  const resource = useResourceContext();
  return (
    <RowButton
      label={useT()('forms.edit', { name: row.name })}
      onClick={onClick ?? (() => navigate(`/${resource}/${row.id}`))}
    >
      <EditIcon />
    </RowButton>
  );
}

function ArchiveRowButton({ row: { id, name, archived_at } }: { row: Row }) {
  const t = useT();
  const dataProvider = useDataProvider();
  const { mutate } = useRowChange(async (resource) => {
    await dataProvider.update(resource, { id, data: { archived: !archived_at }, previousData: { id } });
    return t(archived_at ? 'forms.restored' : 'forms.archived', { name });
  }, 'forms.saveFailed');
  return (
    <RowButton label={t(archived_at ? 'forms.restore' : 'forms.archive', { name })} onClick={() => mutate()}>
      {archived_at ? <RestoreIcon /> : <ArchiveIcon />}
    </RowButton>
  );
}

/** `words` names a group of messages shaped like `forms.delete`. */
export function DeleteRowButton({
  row: { id, name },
  words = 'forms.delete',
}: {
  row: Row;
  words?: 'forms.delete' | 'tokens.revoke';
}) {
  const t = useT();
  const dataProvider = useDataProvider();
  const [asking, setAsking] = useState(false);
  const { mutate, isPending } = useRowChange(async (resource) => {
    const { data } = await dataProvider.delete<Row>(resource, { id });
    return t(data.archived_at ? 'forms.archivedInstead' : `${words}.done`, { name });
  }, `${words}.failed`);
  return (
    <>
      <RowButton label={t(`${words}.title`, { name })} onClick={() => setAsking(true)}>
        <DeleteIcon />
      </RowButton>
      {asking && (
        <ActionDialog
          title={t(`${words}.title`, { name })}
          text={t(`${words}.text`)}
          submit={{
            label: t(`${words}.confirm`),
            destructive: true,
            busy: isPending,
            run: () => mutate(undefined, { onSettled: () => setAsking(false) }),
          }}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** For a row that submissions refer to: once one does, it can be archived but not deleted. */
export const ArchivableRowActions = ({ row }: { row: Row & { submission_count?: number } }) => (
  <RowActions>
    {!row.submission_count && <DeleteRowButton row={row} />}
    <ArchiveRowButton row={row} />
    <EditRowButton row={row} />
  </RowActions>
);
