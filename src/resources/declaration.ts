import type { ComponentType } from 'react';
import type { ResourceProps } from 'react-admin';
import type { Permission } from '#contract/roles';
import type { Feature, ResourceEndpoints } from '../dataProvider/index.ts';
import type { MessageKey } from '../i18n/index.ts';

/** The sidebar's headings, in order. Links without one come first. */
export const menuGroups = ['people', 'reports', 'setup'] as const;

export interface MenuEntry {
  /** The menu is part of the first load, so its words are all in one section. */
  label: Extract<MessageKey, `shell.menu.${string}`>;
  /** A section of another page, whose path has a hash, is a sub-link and has no icon. */
  icon?: ComponentType;
  group?: (typeof menuGroups)[number];
  /** The permission needed to see the link, where it is stricter than that of the screen. */
  only?: Permission;
  /** Hides the link from those who have this permission. */
  unless?: Permission;
  /** Other paths on which the link is the current one. */
  also?: string[];
}

interface Screen {
  /** The screen is left out on a backend without this feature. */
  feature?: Feature;
  menu?: MenuEntry;
}

/** A screen that is not one of a resource's views. */
export interface PageDeclaration extends Screen {
  path: string;
  /** With null, anyone who is signed in may open it. */
  access: Permission | null;
  page: ComponentType;
}

/** All that the router, the menu, the authProvider and the dataProvider know about a resource. */
export interface ResourceDeclaration
  extends Screen, Pick<ResourceProps, 'name' | 'create' | 'edit' | 'recordRepresentation'> {
  /**
   * Where its list is shown, with its other views below that. A path with a hash, such as `/settings#api-tokens`, makes
   * the list a section of that page. A resource that only appears inside other screens has no path.
   */
  path?: string;
  list?: ComponentType;
  access: {
    /** Who may open its views. */
    view: Permission;
    /** Who may read its records, where other screens show them to more people. */
    read?: Permission;
    /** Who may create, edit and delete its records. Without this, nobody may. */
    write?: Permission;
  };
  endpoints: ResourceEndpoints;
}
