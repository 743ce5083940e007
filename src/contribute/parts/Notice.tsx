import type { ReactNode } from 'react';

export type Tone = 'success' | 'info' | 'warning' | 'error';

export const Notice = ({ tone, children }: { tone: Tone; children: ReactNode }) => (
  <div className={`notice ${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
    {children}
  </div>
);
