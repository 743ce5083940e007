import ArchiveIcon from '@mui/icons-material/ArchiveOutlined';
import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import EditIcon from '@mui/icons-material/EditOutlined';
import RestoreIcon from '@mui/icons-material/UnarchiveOutlined';
import {
  Button,
  DeleteWithConfirmButton,
  EditButton,
  type RaRecord,
  useDataProvider,
  useNotify,
  useRecordContext,
  useRefresh,
  useResourceContext,
} from 'react-admin';
import { useErrorText, useT } from '../../i18n/index.ts';
import { useCommand } from '../useCommand.ts';

/** The props that turn one of react-admin's buttons into an icon, named for the screen reader and the pointer. */
export const asIcon = (name: string) => ({
  'aria-label': name,
  title: name,
  color: 'inherit' as const,
  sx: {
    minWidth: 0,
    p: 0.625,
    fontSize: 0,
    color: 'text.secondary',
    '& span': { m: 0 },
    '&& svg': { fontSize: 20 },
  },
});

/** Each button names its row by the record's `name`, unless it is given another. */
type Props = { name?: string };

const isArchived = (record?: RaRecord) => !!(record?.archived_at || record?.archived);

export function EditRowButton({ name }: Props) {
  const t = useT();
  const record = useRecordContext();
  return <EditButton icon={<EditIcon />} {...asIcon(t('forms.edit', { name: name ?? record?.name }))} />;
}

export function ArchiveRowButton() {
  const t = useT();
  const dataProvider = useDataProvider();
  const resource = useResourceContext() ?? '';
  const record = useRecordContext();
  const archived = isArchived(record);
  const words = { name: record?.name };
  const { mutate } = useCommand(
    () =>
      dataProvider.update(resource, {
        id: record?.id,
        data: { archived: !archived },
        previousData: undefined,
      }),
    { failure: 'forms.saveFailed', success: () => t(archived ? 'forms.restored' : 'forms.archived', words) },
  );
  return (
    <Button {...asIcon(t(archived ? 'forms.restore' : 'forms.archive', words))} onClick={() => mutate()}>
      {archived ? <RestoreIcon /> : <ArchiveIcon />}
    </Button>
  );
}

/** `words` names a group of messages shaped like `forms.delete`. The server archives a record that is in use. */
export function DeleteRowButton({
  words = 'forms.delete',
  ...props
}: Props & { words?: 'forms.delete' | 'tokens.revoke' | 'contributorPage.invitations.revoke' }) {
  const t = useT();
  const notify = useNotify();
  const refresh = useRefresh();
  const errorText = useErrorText();
  const record = useRecordContext();
  const name = props.name ?? record?.name;
  const title = t(`${words}.title`, { name });
  return (
    <DeleteWithConfirmButton
      {...asIcon(title)}
      icon={<DeleteIcon />}
      confirmTitle={<>{title}</>}
      confirmContent={`${words}.text`}
      confirmColor="warning"
      mutationOptions={{
        onSuccess(deleted) {
          notify(t(isArchived(deleted) ? 'forms.archivedInstead' : `${words}.done`, { name }), {
            type: 'success',
          });
          refresh();
        },
        onError: (error) => notify(errorText(error, `${words}.failed`), { type: 'error' }),
      }}
    />
  );
}
