import { useQueryClient } from '@tanstack/react-query';
import { minValue, NumberInput, required, SelectInput, useGetList } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { toast } from 'react-hot-toast';
import type { Target, TargetFields } from '#contract/api/targets';
import type { User } from '#contract/api/users';
import { limits, targetMetrics, targetTypes } from '#contract/constants';
import { FormDialog } from '../../components/FormDialog.tsx';
import { useBackend, useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { displayName, useCategories } from '../categories/index.ts';
import { nameOf } from '../users/index.ts';

const blank = { target_type: 'user', metric: 'items_per_day' } as const;
const types = targetTypes.map((id) => ({ id, name: `targets.types.${id}` }));
const metrics = targetMetrics.map((id) => ({ id, name: `targets.metrics.${id}` }));

export function TargetDialog({ target, onClose }: { target?: Target; onClose: () => void }) {
  const t = useT();
  const dataProvider = useConsoleData();
  const queryClient = useQueryClient();

  async function save(data: TargetFields) {
    if (target) await dataProvider.update('targets', { id: target.id, data, previousData: target });
    else await dataProvider.create('targets', { data });
    toast.success(t('forms.saved'));
    await queryClient.invalidateQueries({ queryKey: ['targets'] });
  }

  return (
    <FormDialog<TargetFields>
      title={t(target ? 'targets.editTitle' : 'targets.addTitle')}
      values={target ?? blank}
      failure="forms.saveFailed"
      onSubmit={save}
      onClose={onClose}
    >
      <TargetInputs />
    </FormDialog>
  );
}

function TargetInputs() {
  const t = useT();
  const { setValue } = useFormContext();
  const { target_type = blank.target_type, metric = blank.metric } = useWatch<TargetFields>();
  const staff = useGetList<User>('users', {
    filter: { staff: true },
    pagination: { page: 1, perPage: limits.pageRows },
  });
  const categories = useCategories();
  const subjects = {
    user: staff.data?.map((user) => ({ id: user.id, name: nameOf(user) })),
    role: useBackend().staffRoles.map((id) => ({ id, name: t(`users.roles.${id}`) })),
    category: categories.data?.map(({ id, name }) => ({ id, name: displayName(name, t) })),
  }[target_type];
  const failed = { user: staff.isError, role: false, category: categories.isError }[target_type];

  return (
    <>
      <SelectInput
        source="target_type"
        label="targets.type"
        choices={types}
        validate={required()}
        onChange={() => setValue('subject', null)}
      />
      <SelectInput
        source="subject"
        label="forms.name"
        choices={subjects ?? []}
        translateChoice={false}
        helperText={failed ? 'common.loadFailed' : undefined}
        validate={required()}
      />
      <SelectInput source="metric" label="targets.metric" choices={metrics} validate={required()} />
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
