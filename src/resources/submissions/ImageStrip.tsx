import { Button, ButtonBase, Dialog, DialogActions, Stack } from '@mui/material';
import { useState } from 'react';
import { useT } from '../../i18n/index.ts';

interface Props {
  images: { name: string; url: string }[];
  /** Fetches new URLs. */
  onRenew: () => Promise<unknown>;
}

export function ImageStrip({ images, onRenew }: Props) {
  const t = useT();
  const [enlarged, setEnlarged] = useState<number>();
  const [broken, setBroken] = useState<string[]>([]);
  const shown = enlarged === undefined ? undefined : images[enlarged];

  const picture = ({ name, url }: Props['images'][number], style: object) => (
    <img
      src={url}
      alt={t('submission.image', { name })}
      style={style}
      onError={() => setBroken((urls) => [...urls, url])}
    />
  );
  const retry = (name: string) => (
    <Button
      key={name}
      color="error"
      variant="outlined"
      sx={{ whiteSpace: 'normal' }}
      onClick={() => onRenew().then(() => setBroken([]))}
    >
      {t('submission.imageFailed', { name })}
    </Button>
  );

  return (
    <Stack direction="row" sx={{ gap: 1.5, flexWrap: 'wrap' }}>
      {images.map((image, index) =>
        broken.includes(image.url) ? (
          retry(image.name)
        ) : (
          <ButtonBase
            key={index}
            onClick={() => setEnlarged(index)}
            sx={{ border: 1, borderColor: 'divider', borderRadius: 1, overflow: 'hidden' }}
          >
            {picture(image, { width: 136, height: 102, objectFit: 'cover' })}
          </ButtonBase>
        ),
      )}
      {shown && (
        <Dialog
          open
          maxWidth="lg"
          onClose={() => setEnlarged(undefined)}
          slotProps={{ paper: { 'aria-label': shown.name } }}
        >
          {broken.includes(shown.url)
            ? retry(shown.name)
            : picture(shown, { maxWidth: '100%', minHeight: 0, objectFit: 'contain' })}
          <DialogActions>
            <Button onClick={() => setEnlarged(undefined)}>{t('common.close')}</Button>
          </DialogActions>
        </Dialog>
      )}
    </Stack>
  );
}
