import { DataTable } from 'react-admin';
import type { Company } from '#contract/api/companies';
import { AddButton, ArchivableRowActions } from '../../components/buttons/index.ts';
import { ArchivedField, CountField, NameField } from '../../components/fields/index.ts';
import { RecordList } from '../../components/list/RecordList.tsx';
import { recordingsLink } from '../../components/listLink.ts';
import { RecordTable } from '../../components/RecordTable.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';

export function CompanyList() {
  const t = useT();
  const format = useFormat();
  const { currency } = useBackend();
  return (
    <RecordList
      title="catalogue.companies.title"
      subtitle="catalogue.companies.subtitle"
      actions={<AddButton label="catalogue.companies.add" />}
      perPage={50}
    >
      <RecordTable
        rowClick="edit"
        empty={
          <EmptyState title={t('catalogue.companies.empty')} text={t('catalogue.companies.emptyHint')} />
        }
      >
        <DataTable.Col source="name" label="forms.name" field={NameField} />
        <DataTable.Col<Company>
          label="catalogue.companies.payment"
          render={({ paid_by_invoice, rate }) =>
            paid_by_invoice
              ? t('catalogue.companies.byInvoice', { rate: format.money(rate, currency) })
              : t('catalogue.companies.byLedger')
          }
        />
        <DataTable.Col label="catalogue.recordings" align="right">
          <CountField
            source="submission_count"
            link={({ id }) => recordingsLink({ company_id: String(id) })}
          />
        </DataTable.Col>
        <DataTable.Col source="archived_at" label="submission.status" field={ArchivedField} />
        <DataTable.Col label="common.actions" align="right" field={ArchivableRowActions} />
      </RecordTable>
    </RecordList>
  );
}
