export interface Series {
  name: string;
  color: 'success' | 'error' | 'secondary';
  /** Series with the same stack name are stacked on each other. */
  stack?: string;
}

export interface Point {
  count: number;
  /** The address of the list that this count comes from. */
  to?: string;
}

export interface Column {
  tick: string;
  label: string;
  /** One for each series, in their order. */
  points: Point[];
}
