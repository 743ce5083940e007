import { minValue, NumberInput, required, SelectInput } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import type { TargetFields } from '#contract/api/targets';
import { choicesOf } from '../../components/inputs/index.ts';
import { CreatePage, EditPage } from '../../components/recordPages.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { CategoryInput } from '../categories/index.ts';
import { StaffInput } from '../users/index.ts';
import { metricChoices, typeChoices } from './targetColumns.tsx';

const blank = { target_type: 'user', metric: 'items_per_day' } as const;

export const TargetCreate = () => (
  <CreatePage title="targets.addTitle" defaultValues={blank}>
    <TargetInputs />
  </CreatePage>
);

export const TargetEdit = () => (
  <EditPage title="targets.editTitle">
    <TargetInputs />
  </EditPage>
);

function TargetInputs() {
  const { staffRoles } = useBackend();
  const { setValue } = useFormContext();
  const { target_type = blank.target_type, metric = blank.metric } = useWatch<TargetFields>();
  const subject = {
    source: 'subject',
    label: 'forms.name',
    validate: required(),
    helperText: false,
  } as const;

  return (
    <>
      <SelectInput
        source="target_type"
        label="targets.type"
        choices={typeChoices}
        helperText={false}
        validate={required()}
        onChange={() => setValue('subject', null, { shouldDirty: true })}
      />
      {target_type === 'user' && <StaffInput {...subject} />}
      {target_type === 'role' && <SelectInput {...subject} choices={choicesOf(staffRoles, 'users.roles')} />}
      {target_type === 'category' && <CategoryInput {...subject} offer={() => true} />}
      <SelectInput
        source="metric"
        label="targets.metric"
        choices={metricChoices}
        helperText={false}
        validate={required()}
      />
      <NumberInput
        source="target_value"
        label="targets.value"
        helperText={`targets.hints.${metric}`}
        min={0}
        validate={[required(), minValue(0)]}
      />
    </>
  );
}
