export { LedgerList } from './LedgerList.tsx';
