import { AutocompleteInput, ReferenceField, ReferenceInput } from 'react-admin';
import type { ListedDelivery } from '#contract/api/deliveries';
import { Name, NameField } from '../../components/fields/index.ts';
import { TextLink } from '../../components/TextLink.tsx';
import type { MessageKey } from '../../i18n/index.ts';

// The screens of recordings and spot checks name a company's deliveries with these. They are not in `deliveries`, whose
// own screens import those.

export const deliveryPath = (id: string | number) => `/admin/deliveries/${id}`;

export const DeliveryLink = ({ id, name }: { id: string; name: string }) => (
  <TextLink to={deliveryPath(id)}>
    <Name>{name}</Name>
  </TextLink>
);

/** `source` leads to the delivery's id. */
export const DeliveryField = ({ source }: { source: string }) => (
  <ReferenceField source={source} reference="deliveries" link={false}>
    <NameField source="name" />
  </ReferenceField>
);

const newestFirst = { field: 'created_at', order: 'DESC' } as const;

/** Finds a delivery by part of its name or its company's. */
export const DeliveryInput = ({ source, label }: { source: string; label: MessageKey }) => (
  <ReferenceInput source={source} reference="deliveries" sort={newestFirst} perPage={10}>
    <AutocompleteInput
      autoHighlight
      className="wide"
      label={label}
      helperText={false}
      optionText={({ name, company }: ListedDelivery) => `${name} (${company.name})`}
      noOptionsText="common.filters.noMatch"
    />
  </ReferenceInput>
);
