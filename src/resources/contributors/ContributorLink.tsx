import type { ReactNode } from 'react';
import { TextLink } from '../../components/TextLink.tsx';

export const ContributorLink = ({ id, name }: { id: string; name: ReactNode }) => (
  <TextLink to={`/admin/contributors/${id}`}>{name}</TextLink>
);
