import { Box, Link } from '@mui/material';
import { memo } from 'react';
import Markdown, { type Components } from 'react-markdown';
import { markdownComponents } from '../../markdownComponents.tsx';

const components: Components = {
  ...markdownComponents,
  // A link opens in a new tab, so that the clip and its notes stay.
  a: ({ href, children }) =>
    href && /^(https?:|mailto:|\/)/i.test(href) ? (
      <Link href={href} target="_blank" rel="noopener noreferrer" color="inherit" underline="always">
        {children}
      </Link>
    ) : (
      children
    ),
};

const styles = {
  display: 'grid',
  gap: 0.75,
  '& p, & ul, & ol, & pre, & blockquote': { m: 0 },
  '& p': { whiteSpace: 'pre-line' },
  '& ul, & ol': { pl: 2.5 },
  '& pre': { whiteSpace: 'pre-wrap' },
  '& code': { fontSize: '0.8125rem' },
  '& blockquote': { pl: 1.5, borderLeft: 2 },
};

/** react-markdown shows any HTML in the text as text. */
export const GuidanceMarkdown = memo(function GuidanceMarkdown({ text }: { text: string }) {
  return (
    <Box sx={styles}>
      <Markdown components={components}>{text}</Markdown>
    </Box>
  );
});
