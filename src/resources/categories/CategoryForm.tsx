import {
  maxLength,
  maxValue,
  minValue,
  NumberInput,
  SelectInput,
  TextInput,
  type TransformData,
  useRecordContext,
} from 'react-admin';
import type { Category } from '#contract/api/categories';
import { branchOf } from '#contract/categories';
import { validateName, wholeNumber } from '../../components/inputs/index.ts';
import { CreatePage, EditPage } from '../../components/recordPages.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { displayName } from './CategoryLabel.tsx';
import { NoRateAlert } from './ParentRate.tsx';
import { RateInput } from './RateInput.tsx';
import { changedRequirements, RequirementInputs } from './RequirementInputs.tsx';
import { SoundsInput } from './SoundsInput.tsx';
import { useCategories } from './useCategories.ts';

/** A new category that is given no sounds takes those that follow from its name. */
const toRequest: TransformData = ({ sounds, requirements, ...data }, options) => ({
  ...data,
  sounds: options?.previousData || sounds?.length ? sounds : undefined,
  requirements: changedRequirements(requirements, options?.previousData?.requirements),
});

export const CategoryCreate = () => (
  <CreatePage title="catalogue.categories.add" uniqueField="name" transform={toRequest}>
    <CategoryInputs />
  </CreatePage>
);

export const CategoryEdit = () => (
  <EditPage title="catalogue.categories.edit" uniqueField="name" transform={toRequest}>
    <CategoryInputs />
  </EditPage>
);

function CategoryInputs() {
  const t = useT();
  const { has } = useBackend();
  const record = useRecordContext<Category>();
  const { data: all = [], isPending } = useCategories();
  const ownBranch = new Set(record ? branchOf(all, record.id) : []);
  const parents = all
    .filter((other) => !ownBranch.has(other) && (!other.archived_at || other.id === record?.parent_id))
    .map(({ id, name, depth }) => ({ id, name: '\u2003'.repeat(depth) + displayName(name, t) }));

  return (
    <>
      <TextInput source="name" label="forms.name" helperText={false} validate={validateName} />
      <SelectInput
        source="parent_id"
        label="catalogue.categories.parent"
        helperText="catalogue.categories.parentHint"
        emptyText="catalogue.categories.noParent"
        choices={parents}
        translateChoice={false}
        isPending={isPending}
        margin="none"
      />
      <NumberInput
        source="target"
        label="catalogue.categories.target"
        helperText="catalogue.categories.targetHint"
        min={0}
        step={1}
        validate={[minValue(0), maxValue(1_000_000_000), wholeNumber]}
      />
      <RateInput hint="catalogue.categories.rateHint" />
      <NoRateAlert />
      <TextInput
        source="guidance"
        label="catalogue.categories.guidance"
        helperText="catalogue.categories.guidanceHint"
        multiline
        minRows={3}
        validate={maxLength(4000)}
      />
      {has('predictions') && <SoundsInput />}
      {has('predictions') && <RequirementInputs />}
    </>
  );
}
