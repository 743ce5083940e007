import { can, type Permission } from '#contract/roles';
import type { ResourceDeclaration } from '../resources/declaration.ts';

/** The resource to name when asking for a permission itself, as the pages that belong to no resource do. */
export const wholeConsole = 'console';

function permissionFor({ access }: ResourceDeclaration, action: string) {
  if (['list', 'show', 'read'].includes(action)) return access.read ?? access.view;
  return ['create', 'edit', 'delete'].includes(action) ? access.write : undefined;
}

/** Answers `canAccess` from the resources' declarations and the contract's roles. What they do not allow is refused. */
export function mayAccess(
  resources: readonly ResourceDeclaration[],
  role: string,
  { resource, action }: { resource: string; action: string },
) {
  if (resource === wholeConsole) return can(role, action as Permission);
  const declaration = resources.find(({ name }) => name === resource);
  const permission = declaration && permissionFor(declaration, action);
  return !!permission && can(role, permission);
}
