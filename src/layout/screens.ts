import { createContext, useContext } from 'react';
import { can } from '#contract/roles';
import { useCurrentUser } from '../authProvider/index.ts';
import type { PageDeclaration, ResourceDeclaration } from '../resources/declaration.ts';

export type Screen = PageDeclaration | ResourceDeclaration;

export const isResource = (screen: Screen): screen is ResourceDeclaration => 'name' in screen;

/** The permission needed to open a page, or the views of a resource. */
export const accessOf = (screen: Screen) => (isResource(screen) ? screen.access.view : screen.access);

/** The pages and resources that this backend offers. */
export const ScreensContext = createContext<readonly Screen[]>([]);

/** The resources whose lists are sections of the page at `path`, of those that the user may open. */
export function useSections(path: string) {
  const { role } = useCurrentUser();
  return useContext(ScreensContext)
    .filter(isResource)
    .flatMap(({ name, path: own, access, menu, list }) =>
      own?.startsWith(`${path}#`) && menu && can(role, access.view)
        ? { name, list, label: menu.label, hash: own.slice(path.length) }
        : [],
    );
}
