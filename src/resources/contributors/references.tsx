import { AutocompleteInput, ReferenceField, ReferenceInput, useRecordContext } from 'react-admin';
import type { Contributor } from '#contract/api/contributors';
import { Name } from '../../components/fields/index.ts';
import { type MessageKey, type Translate, useT } from '../../i18n/index.ts';

export const shownName = ({ name, erased_at }: Contributor, t: Translate) =>
  erased_at ? t('contributors.erasedName') : name;

/** Links to a contributor's page. `source` leads to their id. */
export const ContributorField = ({ source }: { source: string }) => (
  <ReferenceField
    source={source}
    reference="contributors"
    link="edit"
    sx={{ '&, & a': { font: 'inherit', fontWeight: 540 } }}
  >
    <ShownName />
  </ReferenceField>
);

function ShownName() {
  const t = useT();
  const contributor = useRecordContext<Contributor>();
  return <Name>{contributor && shownName(contributor, t)}</Name>;
}

const byName = { field: 'name', order: 'ASC' } as const;

/** Finds a contributor by part of their name or email. */
export function ContributorInput({
  source,
  label,
}: {
  source: string;
  label: MessageKey;
  alwaysOn?: boolean;
}) {
  const t = useT();
  return (
    <ReferenceInput source={source} reference="contributors" sort={byName} perPage={20}>
      <AutocompleteInput
        autoHighlight
        className="wide"
        label={label}
        helperText={false}
        optionText={(contributor: Contributor) => shownName(contributor, t)}
        noOptionsText="queue.contributor.noMatch"
        clearText="queue.contributor.clear"
        openText="queue.contributor.list"
      />
    </ReferenceInput>
  );
}
