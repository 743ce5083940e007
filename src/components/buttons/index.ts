export { AddButton } from './AddButton.tsx';
export { ArchivableRowActions } from './ArchivableRowActions.tsx';
export { MenuButton } from './MenuButton.tsx';
export { RowActions } from './RowActions.tsx';
export { ArchiveRowButton, asIcon, DeleteRowButton, EditRowButton } from './rowButtons.tsx';
