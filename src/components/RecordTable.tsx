import { Box, type SxProps, type Theme } from '@mui/material';
import { Children, cloneElement, isValidElement, type ReactNode } from 'react';
import {
  DataTable,
  type DataTableProps,
  HttpError,
  type RaRecord,
  useListContext,
  useTranslate,
} from 'react-admin';
import { type MessageKey, useT } from '../i18n/index.ts';
import { BulkActions } from './list/BulkActions.tsx';
import { EmptyState, ErrorState, type ErrorStateProps, LoadingState } from './states.tsx';

type Props<Row extends RaRecord> = Omit<DataTableProps<Row>, 'sx'> & {
  /** The sources of the columns by which the server can sort. */
  sortable?: readonly string[];
  /** Keeps it a table on a phone. This suits many rows of a few short figures. */
  compact?: boolean;
  loadingLabel?: MessageKey;
  failure?: Omit<ErrorStateProps, 'error' | 'onRetry'>;
};

type ColumnProps = { label?: unknown; source?: string; disableSort?: boolean; 'data-label'?: string };

const isInvalidInput = (error: unknown) => error instanceof HttpError && error.status === 422;

/** react-admin's DataTable with its loading, failed and empty states. On a phone each row becomes a card, unless it is `compact`. */
export function RecordTable<Row extends RaRecord>({
  bulkActionButtons = false,
  sortable = [],
  compact = false,
  loadingLabel,
  failure = { message: 'common.loadFailed' },
  empty,
  children,
  ...props
}: Props<Row>) {
  const t = useT();
  const translate = useTranslate();
  const { data, error, isPending, isPlaceholderData, refetch, filterValues } = useListContext<Row>();

  const columns = Children.map(children as ReactNode, (column) => {
    if (!isValidElement<ColumnProps>(column)) return column;
    const { label, source = '' } = column.props;
    return cloneElement(column, {
      disableSort: !sortable.includes(source),
      'data-label': typeof label === 'string' ? translate(label, { _: label }) : undefined,
    });
  });

  let content;
  if (error)
    content = (
      <Box sx={{ p: 2 }}>
        {/* A filter that is only half typed is no reason for a toast. */}
        <ErrorState
          {...failure}
          announce={failure.announce && !isInvalidInput(error)}
          error={error}
          onRetry={refetch}
        />
      </Box>
    );
  else if (isPending || (isPlaceholderData && !data?.length)) content = <LoadingState label={loadingLabel} />;
  else if (!data?.length)
    content = empty ?? (
      <EmptyState title={t(Object.keys(filterValues).length ? 'common.filters.noMatch' : 'lists.empty')} />
    );
  else
    content = (
      <DataTable<Row>
        rowClick={false}
        bulkActionButtons={!!bulkActionButtons}
        bulkActionsToolbar={false}
        sx={[styles, compact ? compactOnPhone : cardsOnPhone]}
        {...props}
      >
        {columns}
      </DataTable>
    );

  return (
    <>
      {/* DataTable would show its bulk actions only while it has rows, but some also answer on an empty page. */}
      {bulkActionButtons && <BulkActions>{bulkActionButtons}</BulkActions>}
      <Box
        aria-busy={isPlaceholderData}
        sx={{
          borderTop: 1,
          borderColor: 'divider',
          '&[aria-busy=true]': { opacity: 0.6, pointerEvents: 'none' },
        }}
      >
        {content}
      </Box>
    </>
  );
}

/** For the `sx` of a narrow column with a long heading. */
export const wrappingColumn = { '&&&': { whiteSpace: 'normal', lineHeight: 1.35 } };

type Styles = Extract<SxProps<Theme>, (theme: Theme) => unknown>;

const styles: Styles = ({ breakpoints }) => ({
  '& .RaDataTable-tableWrapper': { overflowX: 'auto' },
  '& .RaDataTable-headerCell': { position: 'static', whiteSpace: 'nowrap' },
  '& tbody tr:last-of-type, & tbody tr:last-of-type td': { borderBottom: 0 },
  [breakpoints.up('sm')]: {
    '& th': { height: 42 },
    '& td': { height: 52 },
    // The arrow of a column that is not sorted shows only under the pointer, so it takes no room.
    '& .MuiTableSortLabel-root:not(.Mui-active) svg': { ml: 0, mr: -1.75, fontSize: 14 },
    '& .RaDataTable-rowCell, & .RaDataTable-headerCell': { px: 1.5 },
    '& .MuiTableCell-paddingCheckbox': { width: 44, p: '0 0 0 8px' },
    '& .RaDataTable-rowCell:first-of-type, & th:first-of-type:not(.MuiTableCell-paddingCheckbox)': {
      pl: 2.5,
    },
    '& .RaDataTable-rowCell:last-of-type, & th:last-of-type': { pr: 2 },
  },
});

const compactOnPhone: Styles = ({ breakpoints }) => ({
  [breakpoints.down('sm')]: {
    '& .RaDataTable-rowCell, & .RaDataTable-headerCell': { px: 0.5, py: 0.75 },
    '& .RaDataTable-rowCell': { fontSize: '0.8125rem' },
    '& .RaDataTable-headerCell': { fontSize: '0.6875rem', letterSpacing: 0, textTransform: 'none' },
    '& .RaDataTable-tableWrapper': { px: 1.5 },
  },
});

const cardsOnPhone: Styles = ({ breakpoints }) => ({
  [breakpoints.down('sm')]: {
    '& table, & thead, & tbody': { display: 'block' },
    '& tr': {
      display: 'block',
      position: 'relative',
      px: 2,
      py: 1.25,
      borderBottom: 1,
      borderColor: 'divider',
    },
    '& tr:has(.MuiTableCell-paddingCheckbox)': { pl: 6 },
    '& td, & th': {
      display: 'flex',
      flexDirection: 'row',
      alignItems: 'center',
      justifyContent: 'space-between',
      gap: 2,
      p: '3px 0',
      border: 0,
      textAlign: 'right',
      maxWidth: 'none',
      overflowWrap: 'anywhere',
    },
    '& td[data-label]::before': {
      content: 'attr(data-label)',
      flexShrink: 0,
      color: 'text.secondary',
      fontSize: '0.8125rem',
    },
    // The buttons at the end of a row need no label.
    '& td:last-of-type:has(button, .MuiButtonBase-root)': {
      justifyContent: 'flex-end',
      '&::before': { display: 'none' },
    },
    '& td:empty, & th:not(:has(input, [role=button])), & thead:not(:has(input, [role=button]))': {
      display: 'none',
    },
    '& thead tr': { display: 'flex', flexWrap: 'wrap', columnGap: 2.5, minHeight: 46, py: 1 },
    '& tr .MuiTableCell-paddingCheckbox': { position: 'absolute', left: 6, top: 12, width: 'auto', p: 0 },
  },
});
