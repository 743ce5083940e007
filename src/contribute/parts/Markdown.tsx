import ReactMarkdown, { type Components } from 'react-markdown';
import { markdownComponents } from '../../markdownComponents.tsx';

const components: Components = {
  ...markdownComponents,
  // A link opens in a new tab, so that a take is not lost.
  a: ({ href, children }) => (
    <a href={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  ),
};

/** Shows an admin's guidance or terms. Any HTML in it is shown as text. */
export const Markdown = ({ text }: { text: string }) => (
  <div className="markdown">
    <ReactMarkdown components={components}>{text}</ReactMarkdown>
  </div>
);
