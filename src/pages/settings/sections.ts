import type { ComponentType } from 'react';
import type { Backend, Feature } from '../../dataProvider/index.ts';
import type { MessageKey } from '../../i18n/index.ts';
import { TargetList } from '../../resources/targets/index.ts';
import { TokenList } from '../../resources/tokens/index.ts';
import { UserList } from '../../resources/users/index.ts';

const sections: { hash: string; label: MessageKey; view: ComponentType; feature?: Feature }[] = [
  { hash: '#user-accounts', label: 'users.accounts.title', view: UserList },
  { hash: '#performance-targets', label: 'targets.title', view: TargetList, feature: 'back_office' },
  { hash: '#api-tokens', label: 'tokens.title', view: TokenList, feature: 'back_office' },
];

/** What an admin finds under Settings besides the profile. Feeds the page and the sidebar's sub-links. */
export const settingsSections = (backend: Backend) =>
  sections.filter(({ feature }) => !feature || backend.has(feature));
