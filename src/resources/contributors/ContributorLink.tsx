import { Name } from '../../components/fields/index.ts';
import { TextLink } from '../../components/TextLink.tsx';

export const ContributorLink = ({ id, name }: { id: string; name: string }) => (
  <TextLink to={`/admin/contributors/${id}`}>
    <Name>{name}</Name>
  </TextLink>
);
