import type { Components } from 'react-markdown';

/** An admin's text sits inside a panel, so its headings stay out of the page's outline. */
const Heading: Components['h1'] = ({ children }) => (
  <p>
    <strong>{children}</strong>
  </p>
);

/** How the console and the contributor's page both show an admin's Markdown. Each adds its own links. */
export const markdownComponents: Components = {
  ...Object.fromEntries(['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((tag) => [tag, Heading])),
  // An image would tell its host who is reading, and when.
  img: ({ alt }) => alt,
};
