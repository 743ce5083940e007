import CopyIcon from '@mui/icons-material/ContentCopyOutlined';
import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Box, Button, Link, Stack } from '@mui/material';
import { renderSVG } from 'uqr';
import type { Invitation } from '#contract/api/invitations';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { useCopy } from '../../components/useCopy.ts';
import { useFormat, useT } from '../../i18n/index.ts';

export function ShareDialog({ invitation, onClose }: { invitation: Invitation; onClose: () => void }) {
  const t = useT();
  const format = useFormat();
  const copy = useCopy();
  const { name, url, ends_at } = invitation;
  // A scanner needs a quiet border of four modules.
  const qrCode = `data:image/svg+xml,${encodeURIComponent(renderSVG(url, { ecc: 'M', border: 4 }))}`;
  return (
    <ActionDialog
      title={name}
      text={t('contributorPage.invitations.shareText', { date: format.date(ends_at) })}
      onClose={onClose}
    >
      <Box
        component="img"
        src={qrCode}
        alt={t('contributorPage.invitations.qr')}
        sx={{ width: 240, height: 240, alignSelf: 'center', borderRadius: 1.5 }}
      />
      <Link href={url} target="_blank" variant="body2" sx={{ overflowWrap: 'anywhere', textAlign: 'center' }}>
        {url}
      </Link>
      <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap', justifyContent: 'center' }}>
        <Button variant="contained" startIcon={<CopyIcon />} onClick={() => copy(url)}>
          {t('lists.copy')}
        </Button>
        <Button variant="outlined" startIcon={<DownloadIcon />} href={qrCode} download="invitation.svg">
          {t('contributorPage.invitations.download')}
        </Button>
      </Stack>
    </ActionDialog>
  );
}
