import { forwardRef, useCallback } from 'react';
import { reactRouterProvider, type RouterLinkProps, type RouterProvider, type RouterTo } from 'react-admin';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import type { ResourceDeclaration } from '../resources/declaration.ts';

/** Where a resource's create and edit views are. Those of a page's section stay at react-admin's own address. */
export const viewsPathOf = ({ name, path }: ResourceDeclaration) =>
  !path || path.includes('#') ? `/${name}` : path;

/** Tells react-admin's links and redirects, which all lead to `/<resource>`, where each resource really is. */
export function createRouterProvider(resources: readonly ResourceDeclaration[]): RouterProvider {
  function resolve(to: RouterTo) {
    if (typeof to !== 'string') return to.pathname ? { ...to, pathname: resolvePath(to.pathname) } : to;
    return resolvePath(to);
  }

  function resolvePath(path: string) {
    const [, name, rest] = /^\/([^/?#]+)(.*)$/.exec(path) ?? [];
    const resource = resources.find((candidate) => candidate.name === name);
    if (!resource?.path) return path;
    return rest ? viewsPathOf(resource) + rest : resource.path;
  }

  return {
    ...reactRouterProvider,
    Link: forwardRef<HTMLAnchorElement, RouterLinkProps>(function ResourceLink({ to, ...link }, ref) {
      return <Link {...link} ref={ref} to={resolve(to)} />;
    }),
    useNavigate: function useResourceNavigate() {
      const navigate = useNavigate();
      const shown = useLocation();
      const screen = shown.pathname + shown.hash;
      return useCallback(
        (to, options) => {
          if (typeof to === 'number') return void navigate(to);
          const { pathname, hash } = window.location;
          if (typeof to === 'object' && !to.pathname) {
            // A list's filter, sort or page is no step of its own, so that Back leaves the list. A filter is applied
            // after a pause, and must not bring back someone who has left meanwhile.
            if (screen === pathname + hash) void navigate({ hash, ...to }, { ...options, replace: true });
            return;
          }
          // After a delete, react-admin leads to the list. One that is already shown keeps its filter.
          const target = resolve(to);
          if (target !== pathname + hash) void navigate(target, options);
        },
        [navigate, screen],
      );
    },
  };
}
