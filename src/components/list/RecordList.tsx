import { Card } from '@mui/material';
import type { ReactNode } from 'react';
import type { ListControllerProps } from 'react-admin';
import { type MessageKey, useT } from '../../i18n/index.ts';
import { ExportCsvButton } from '../ExportCsvButton.tsx';
import { PageHeader } from '../PageHeader.tsx';
import { ListBody, type ListBodyProps } from './ListBody.tsx';
import { RecordListBase } from './RecordListBase.tsx';

interface Props extends ListControllerProps, ListBodyProps {
  title: MessageKey;
  subtitle?: MessageKey;
  /** A BackButton, above the title. */
  back?: ReactNode;
  /** Buttons beside the title, after the CSV export. */
  actions?: ReactNode;
  /** What the card shows above the filters, such as tabs. */
  top?: ReactNode;
}

/** A list that is a whole screen: react-admin's List, with the console's header, CSV export, card and pager. */
export function RecordList(props: Props) {
  const {
    title,
    subtitle,
    back,
    actions,
    top,
    filters,
    columnsKey,
    filterButton,
    pagination,
    children,
    ...list
  } = props;
  const t = useT();
  return (
    <RecordListBase {...list}>
      <PageHeader title={t(title)} subtitle={subtitle && t(subtitle)} back={back}>
        <ExportCsvButton />
        {actions}
      </PageHeader>
      {/* The card's own edge is the line above a table that has nothing over it. */}
      <Card sx={top || filters ? undefined : { '& .RaList-content': { mt: '-1px' } }}>
        {top}
        <ListBody
          filters={filters}
          columnsKey={columnsKey}
          filterButton={filterButton}
          pagination={pagination}
        >
          {children}
        </ListBody>
      </Card>
    </RecordListBase>
  );
}
