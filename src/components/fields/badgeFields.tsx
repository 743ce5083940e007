import { useFieldValue } from 'react-admin';
import { useT } from '../../i18n/index.ts';
import { Badge } from '../Badge.tsx';
import { ConfidenceBadge, DecisionBadge } from '../badges.tsx';

type Props = { source: string };

export const DecisionField = ({ source }: Props) => <DecisionBadge decision={useFieldValue({ source })} />;

export const ConfidenceField = ({ source }: Props) => <ConfidenceBadge score={useFieldValue({ source })} />;

export function ArchivedField({ source }: Props) {
  const t = useT();
  const archived = useFieldValue({ source });
  return (
    <Badge tone={archived ? 'neutral' : 'success'}>
      {t(archived ? 'forms.isArchived' : 'forms.isActive')}
    </Badge>
  );
}
