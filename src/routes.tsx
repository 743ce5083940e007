import DashboardIcon from '@mui/icons-material/SpaceDashboardOutlined';
import QueueIcon from '@mui/icons-material/QueueMusicOutlined';
import ReviewedIcon from '@mui/icons-material/TaskAltOutlined';
import CompaniesIcon from '@mui/icons-material/BusinessOutlined';
import CategoriesIcon from '@mui/icons-material/CategoryOutlined';
import ProgressIcon from '@mui/icons-material/FlagOutlined';
import ReviewersIcon from '@mui/icons-material/GroupOutlined';
import AuditIcon from '@mui/icons-material/HistoryOutlined';
import AnalyticsIcon from '@mui/icons-material/InsightsOutlined';
import RecordingsIcon from '@mui/icons-material/LibraryMusicOutlined';
import PayoutsIcon from '@mui/icons-material/PaymentsOutlined';
import ContributorsIcon from '@mui/icons-material/RecordVoiceOverOutlined';
import SettingsIcon from '@mui/icons-material/TuneOutlined';
import QualityIcon from '@mui/icons-material/VerifiedOutlined';
import type { ComponentType } from 'react';
import type { ResourceProps } from 'react-admin';
import type { Permission } from '#contract/roles';
import { lazyNamed } from './components/lazyNamed.ts';
import type { Backend, Feature } from './dataProvider/index.ts';
import type { MessageKey } from './i18n/index.ts';
import { QaDashboard } from './pages/qa-dashboard/QaDashboard.tsx';
import { settingsSections } from './pages/settings/sections.ts';
import { categories } from './resources/categories/index.ts';
import { companies } from './resources/companies/index.ts';
import { contributors } from './resources/contributors/index.ts';
import { events } from './resources/events/index.ts';
import { payouts } from './resources/payouts/index.ts';
import { reviews } from './resources/reviews/index.ts';
import { RecordingList, SearchResults, submissions } from './resources/submissions/index.ts';
import { reviewers } from './resources/users/index.ts';

/** The sidebar's headings, in order. Links without one come first. */
export const menuGroups = ['people', 'reports', 'setup'] as const;

interface MenuEntry {
  label: MessageKey;
  icon: ComponentType;
  group?: (typeof menuGroups)[number];
  /** The permission needed to see the link, where it is stricter than that of the route. */
  only?: Permission;
  unless?: Permission;
  /** Other paths on which the link is the current one. */
  also?: string[];
  /** Sub-links, shown to admins while the link is current. */
  sections?: (backend: Backend) => { hash: string; label: MessageKey }[];
}

export type ConsoleRoute = {
  path: string;
  /** The permission that the route needs. With null, anyone who is signed in may open it. */
  access: Permission | null;
  /** Left out on a backend without this feature. */
  feature?: Feature;
  /** The sidebar link, shown to those with `access` except those who also hold `unless`. */
  menu?: MenuEntry;
} & (
  | { page: ComponentType; resource?: never }
  /** react-admin links to create, edit and show under `/name`, so a resource with those takes that path. */
  | { resource: ResourceProps; page?: never }
);

const OwnAnalytics = lazyNamed(() => import('./pages/own-analytics/OwnAnalytics.tsx'), 'OwnAnalytics');
const QualityPage = lazyNamed(() => import('./pages/quality/QualityPage.tsx'), 'QualityPage');
const SettingsPage = lazyNamed(() => import('./pages/settings/SettingsPage.tsx'), 'SettingsPage');

/**
 * The router, the guard and the menu all read this table, and the menu keeps its order. Every page but the reviewer's
 * home is loaded lazily.
 */
const routes: ConsoleRoute[] = [
  {
    path: '/admin/dashboard',
    access: 'manage',
    page: lazyNamed(() => import('./pages/admin-dashboard/AdminDashboard.tsx'), 'AdminDashboard'),
    menu: { label: 'shell.menu.dashboard', icon: DashboardIcon },
  },
  {
    path: '/qa/dashboard',
    access: 'review',
    page: QaDashboard,
    menu: { label: 'shell.menu.dashboard', icon: DashboardIcon, unless: 'manage' },
  },
  {
    path: '/admin/queue',
    access: 'manage',
    resource: submissions,
    menu: { label: 'shell.menu.queue', icon: QueueIcon },
  },
  {
    path: '/reviewed',
    access: 'review',
    resource: reviews,
    menu: { label: 'shell.menu.reviewed', icon: ReviewedIcon },
  },
  {
    path: '/qa/review',
    access: 'review',
    feature: 'continuous_review',
    page: lazyNamed(() => import('./pages/continuous/ContinuousPage.tsx'), 'ContinuousPage'),
  },
  {
    path: '/review/:id',
    access: 'review',
    page: lazyNamed(() => import('./pages/review/ReviewPage.tsx'), 'ReviewPage'),
  },
  {
    path: '/content/:id',
    access: 'review',
    page: lazyNamed(() => import('./pages/content/ContentPage.tsx'), 'ContentPage'),
  },
  {
    path: '/admin/recordings',
    access: 'manage',
    feature: 'back_office',
    page: RecordingList,
    menu: { label: 'recordings.title', icon: RecordingsIcon },
  },
  { path: '/search', access: 'review', feature: 'back_office', page: SearchResults },
  {
    path: '/admin/manage-reviewers',
    access: 'manage',
    resource: reviewers,
    menu: { label: 'shell.menu.reviewers', icon: ReviewersIcon, group: 'people' },
  },
  {
    path: '/admin/payouts',
    access: 'manage',
    resource: payouts,
    menu: { label: 'shell.menu.payouts', icon: PayoutsIcon, group: 'people' },
  },
  {
    path: '/admin/contributors',
    access: 'manage',
    feature: 'payouts',
    resource: contributors,
    menu: { label: 'contributors.title', icon: ContributorsIcon, group: 'people' },
  },
  {
    path: '/admin/contributors/:id',
    access: 'manage',
    feature: 'payouts',
    page: lazyNamed(() => import('./pages/contributor/ContributorPage.tsx'), 'ContributorPage'),
  },
  {
    path: '/admin/analytics',
    access: 'review',
    page: lazyNamed(() => import('./pages/analytics/AnalyticsPage.tsx'), 'AnalyticsPage'),
    menu: {
      label: 'analytics.title',
      icon: AnalyticsIcon,
      group: 'reports',
      only: 'analytics',
      also: ['/analytics-individual', '/collection-progress-individual'],
    },
  },
  {
    path: '/analytics-individual',
    access: 'review',
    page: OwnAnalytics,
    menu: {
      label: 'analytics.title',
      icon: AnalyticsIcon,
      group: 'reports',
      unless: 'analytics',
      also: ['/qa/analytics-individual', '/collection-progress-individual'],
    },
  },
  { path: '/qa/analytics-individual', access: 'review', page: OwnAnalytics },
  {
    path: '/collection-progress-individual',
    access: 'review',
    feature: 'back_office',
    page: lazyNamed(() => import('./pages/own-analytics/OwnCategories.tsx'), 'OwnCategories'),
  },
  {
    path: '/admin/collection-progress',
    access: 'progress',
    page: lazyNamed(() => import('./pages/collection-progress/CollectionProgress.tsx'), 'CollectionProgress'),
    menu: { label: 'progress.title', icon: ProgressIcon, group: 'reports' },
  },
  {
    path: '/admin/quality',
    access: 'manage',
    feature: 'quality',
    page: QualityPage,
    menu: { label: 'quality.title', icon: QualityIcon, group: 'reports' },
  },
  { path: '/admin/quality/:tab', access: 'manage', feature: 'quality', page: QualityPage },
  {
    path: '/admin/audit-log',
    access: 'manage',
    feature: 'quality',
    resource: events,
    menu: { label: 'quality.audit.title', icon: AuditIcon, group: 'reports' },
  },
  {
    path: '/categories',
    access: 'manage',
    feature: 'back_office',
    resource: categories,
    menu: { label: 'catalogue.categories.title', icon: CategoriesIcon, group: 'setup' },
  },
  {
    path: '/companies',
    access: 'manage',
    feature: 'back_office',
    resource: companies,
    menu: { label: 'catalogue.companies.title', icon: CompaniesIcon, group: 'setup' },
  },
  {
    path: '/settings',
    access: null,
    page: SettingsPage,
    menu: {
      label: 'settings.title',
      icon: SettingsIcon,
      group: 'setup',
      also: ['/admin/settings', '/qa/settings'],
      sections: settingsSections,
    },
  },
  { path: '/admin/settings', access: null, page: SettingsPage },
  { path: '/qa/settings', access: 'progress', page: SettingsPage },
];

export const offeredRoutes = (backend: Backend) =>
  routes.filter(({ feature }) => !feature || backend.has(feature));

/** These pages are open to everyone, and are shown without the sidebar and top bar. */
export const publicRoutes: { path: string; page: ComponentType }[] = [
  { path: '/login', page: lazyNamed(() => import('./pages/login/LoginPage.tsx'), 'LoginPage') },
  { path: '/demo-sign-in', page: lazyNamed(() => import('./pages/login/DemoSignIn.tsx'), 'DemoSignIn') },
  {
    path: '/forgot-password',
    page: lazyNamed(() => import('./pages/login/ForgotPassword.tsx'), 'ForgotPassword'),
  },
  { path: '/signup', page: lazyNamed(() => import('./pages/public/notices.tsx'), 'SignUp') },
  { path: '/welcome', page: lazyNamed(() => import('./pages/public/notices.tsx'), 'Welcome') },
  { path: '/unauthorized', page: lazyNamed(() => import('./pages/public/notices.tsx'), 'Unauthorized') },
];
