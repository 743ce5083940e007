import ReactMarkdown, { type Components } from 'react-markdown';

const Heading: Components['h1'] = ({ children }) => (
  <p>
    <strong>{children}</strong>
  </p>
);

const components: Components = {
  ...Object.fromEntries(['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((tag) => [tag, Heading])),
  // A link opens in a new tab, so that a take is not lost.
  a: ({ href, children }) => (
    <a href={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  ),
  // An image would tell its host who is reading.
  img: ({ alt }) => alt,
};

/** Shows an admin's guidance or terms. Any HTML in it is shown as text. */
export const Markdown = ({ text }: { text: string }) => (
  <div className="markdown">
    <ReactMarkdown components={components}>{text}</ReactMarkdown>
  </div>
);
