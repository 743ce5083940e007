import { useT } from '../i18n/index.ts';
import { Badge } from './Badge.tsx';

export const ArchiveBadge = ({ archived }: { archived: boolean }) => (
  <Badge tone={archived ? 'neutral' : 'success'}>
    {useT()(archived ? 'forms.isArchived' : 'forms.isActive')}
  </Badge>
);
