import { Stack } from '@mui/material';
import { TextLink } from '../../components/TextLink.tsx';

export const releasePath = (id: string | number) => `/admin/releases/${id}`;

export const ReleaseLinks = ({ releases }: { releases: { id: string; name: string }[] }) => (
  <Stack direction="row" sx={{ columnGap: 1.5, flexWrap: 'wrap' }}>
    {releases.map(({ id, name }) => (
      <TextLink key={id} to={releasePath(id)}>
        {name}
      </TextLink>
    ))}
  </Stack>
);
