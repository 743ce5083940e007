import { ReferenceField, ReferenceInput, SelectInput } from 'react-admin';
import type { Company } from '#contract/api/companies';
import { NameField } from '../../components/fields/index.ts';
import { SelectFilterInput } from '../../components/inputs/index.ts';
import { allRows } from '../../dataProvider/index.ts';
import type { MessageKey } from '../../i18n/index.ts';

/** `source` leads to the company's id. */
export const CompanyField = ({ source }: { source: string }) => (
  <ReferenceField source={source} reference="companies" link={false}>
    <NameField source="name" />
  </ReferenceField>
);

export const CompanyFilterInput = ({
  source,
  label,
}: {
  source: string;
  label: MessageKey;
  alwaysOn?: boolean;
}) => (
  <ReferenceInput source={source} reference="companies" perPage={allRows.perPage}>
    <SelectFilterInput
      label={label}
      emptyText="progress.allCompanies"
      optionText={({ name }: Company) => name}
    />
  </ReferenceInput>
);

const active = { archived: false };

export const CompanyInput = ({ source }: { source: string }) => (
  <ReferenceInput source={source} reference="companies" filter={active} perPage={allRows.perPage}>
    <SelectInput
      label="submission.admin.company"
      emptyText="catalogue.categories.noParent"
      helperText={false}
    />
  </ReferenceInput>
);
