export interface Series {
  name: string;
  color: 'success' | 'error' | 'secondary';
  /** Series with the same stack stand on each other. */
  stack?: string;
}

export interface Point {
  count: number;
  /** The list behind the count. */
  to?: string;
}

export interface Column {
  tick: string;
  label: string;
  /** One for each series, in their order. */
  points: Point[];
}
