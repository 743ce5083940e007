import { DataTable, SelectField, useRecordContext } from 'react-admin';
import type { Target } from '#contract/api/targets';
import { targetMetrics, targetTypes } from '#contract/constants';
import { Name } from '../../components/fields/index.ts';
import { choicesOf } from '../../components/inputs/index.ts';
import { TargetOutcome, useTargetText } from './targetText.tsx';

export const typeChoices = choicesOf(targetTypes, 'targets.types');
export const metricChoices = choicesOf(targetMetrics, 'targets.metrics');

/** The admin's list and a reviewer's own analytics each show some of these. */
export const targetColumns = {
  type: (
    <DataTable.Col source="target_type" label="targets.type">
      <SelectField source="target_type" choices={typeChoices} />
    </DataTable.Col>
  ),
  name: <DataTable.Col source="name" label="forms.name" field={SubjectField} />,
  metric: (
    <DataTable.Col source="metric" label="targets.metric">
      <SelectField source="metric" choices={metricChoices} />
    </DataTable.Col>
  ),
  value: <DataTable.Col source="target_value" label="targets.value" field={ValueField} />,
  actual: <DataTable.Col source="actual_value" label="targets.actual" field={ActualField} />,
};

function SubjectField() {
  const text = useTargetText();
  const target = useRecordContext<Target>();
  return <Name>{target && text.name(target)}</Name>;
}

function ValueField() {
  const text = useTargetText();
  const target = useRecordContext<Target>();
  return target && text.value(target, target.target_value);
}

function ActualField() {
  const target = useRecordContext<Target>();
  return target && <TargetOutcome target={target} />;
}
