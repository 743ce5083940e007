import { Box, type SxProps, type Theme } from '@mui/material';
import { Children, cloneElement, isValidElement, type ReactNode } from 'react';
import { DataTable, type DataTableProps, type RaRecord, useListContext, useTranslate } from 'react-admin';
import { type MessageKey, useT } from '../i18n/index.ts';
import { EmptyState, ErrorState, type ErrorStateProps, LoadingState } from './states.tsx';

type Props<Row extends RaRecord> = Omit<DataTableProps<Row>, 'bulkActionButtons' | 'sx'> & {
  /** Adds checkboxes. Their actions go in an ActionBar. */
  selectable?: boolean;
  loadingLabel?: MessageKey;
  failure: Omit<ErrorStateProps, 'error' | 'onRetry'>;
};

/** react-admin's DataTable with its loading, failed and empty states. On a phone each row becomes a card. */
export function RecordTable<Row extends RaRecord>({
  selectable = false,
  loadingLabel,
  failure,
  empty,
  children,
  ...props
}: Props<Row>) {
  const t = useT();
  const translate = useTranslate();
  const { data, error, isPending, isPlaceholderData, refetch } = useListContext<Row>();

  const columns = Children.map(children as ReactNode, (column) => {
    if (!isValidElement<{ label?: unknown; 'data-label'?: string }>(column)) return column;
    const { label } = column.props;
    return typeof label === 'string'
      ? cloneElement(column, { 'data-label': translate(label, { _: label }) })
      : column;
  });

  let content;
  if (error)
    content = (
      <Box sx={{ p: 2 }}>
        <ErrorState {...failure} error={error} onRetry={refetch} />
      </Box>
    );
  else if (isPending || (isPlaceholderData && !data?.length)) content = <LoadingState label={loadingLabel} />;
  else if (!data?.length) content = empty ?? <EmptyState title={t('common.filters.noMatch')} />;
  else
    content = (
      <DataTable<Row>
        rowClick={false}
        bulkActionButtons={selectable}
        bulkActionsToolbar={false}
        sx={styles}
        {...props}
      >
        {columns}
      </DataTable>
    );

  return (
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
  );
}

/** For the `sx` of a narrow column with a long heading. */
export const wrappingColumn = { '&&&': { whiteSpace: 'normal', lineHeight: 1.35 } };

const styles: SxProps<Theme> = ({ breakpoints }) => ({
  '& .RaDataTable-tableWrapper': { overflowX: 'auto' },
  '& .RaDataTable-headerCell': { position: 'static', whiteSpace: 'nowrap' },
  '& tbody tr:last-of-type, & tbody tr:last-of-type td': { borderBottom: 0 },
  [breakpoints.up('sm')]: {
    '& th': { height: 42 },
    '& td': { height: 52 },
    '& .MuiTableCell-paddingCheckbox': { width: 44, p: '0 0 0 8px' },
    '& .RaDataTable-rowCell:first-of-type, & th:first-of-type:not(.MuiTableCell-paddingCheckbox)': {
      pl: 2.5,
    },
  },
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
    // A cell with buttons needs no label.
    '& td:has(button)': { justifyContent: 'flex-end' },
    '& td[data-label]:has(button)::before': { display: 'none' },
    '& td:empty, & th:not(:has(input, [role=button])), & thead:not(:has(input, [role=button]))': {
      display: 'none',
    },
    '& thead tr': { minHeight: 46, py: 1 },
    '& tr .MuiTableCell-paddingCheckbox': { position: 'absolute', left: 6, top: 12, width: 'auto', p: 0 },
  },
});
