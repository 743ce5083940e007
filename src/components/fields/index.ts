export { ArchivedField, ConfidenceField, DecisionField } from './badgeFields.tsx';
export { CountField } from './CountField.tsx';
export {
  DateField,
  DateTimeField,
  DecimalField,
  NumberField,
  PercentField,
  RelativeTimeField,
  SecondsField,
} from './formattedFields.tsx';
export { IdField } from './IdField.tsx';
export { Name, NameField, NameOrNotAvailableField } from './NameField.tsx';
