import PhoneIcon from '@mui/icons-material/PhoneIphoneOutlined';
import ProgressIcon from '@mui/icons-material/FlagOutlined';
import ModelIcon from '@mui/icons-material/GraphicEqOutlined';
import AnalyticsIcon from '@mui/icons-material/InsightsOutlined';
import DashboardIcon from '@mui/icons-material/SpaceDashboardOutlined';
import SettingsIcon from '@mui/icons-material/TuneOutlined';
import QualityIcon from '@mui/icons-material/VerifiedOutlined';
import type { ComponentType } from 'react';
import { lazyNamed } from './components/lazyNamed.ts';
import type { Backend } from './dataProvider/index.ts';
import { isResource, type Screen } from './layout/screens.ts';
import { QaDashboard } from './pages/qa-dashboard/QaDashboard.tsx';
import { categories } from './resources/categories/index.ts';
import { companies } from './resources/companies/index.ts';
import { contributors } from './resources/contributors/index.ts';
import { deliveries, deliveryPage, deliveryProblems } from './resources/deliveries/index.ts';
import { disagreements } from './resources/disagreements/index.ts';
import { events } from './resources/events/index.ts';
import { gold } from './resources/gold/index.ts';
import { invitations } from './resources/invitations/index.ts';
import { ledger } from './resources/ledger/index.ts';
import { payoutFiles, payouts } from './resources/payouts/index.ts';
import { rejectionReasons } from './resources/rejection-reasons/index.ts';
import { releaseLists, releasePage, releases } from './resources/releases/index.ts';
import { reviews } from './resources/reviews/index.ts';
import { secondLook } from './resources/second-look/index.ts';
import { spotCheckPage, spotChecks } from './resources/spot-checks/index.ts';
import { queuePage, searchPage, submissions } from './resources/submissions/index.ts';
import { targets } from './resources/targets/index.ts';
import { tokens } from './resources/tokens/index.ts';
import { reviewers, users } from './resources/users/index.ts';

const ContributorSetup = lazyNamed(
  () => import('./pages/contributor-setup/ContributorSetup.tsx'),
  'ContributorSetup',
);
const OwnAnalytics = lazyNamed(() => import('./pages/own-analytics/OwnAnalytics.tsx'), 'OwnAnalytics');
const QualityPage = lazyNamed(() => import('./pages/quality/QualityPage.tsx'), 'QualityPage');
const SettingsPage = lazyNamed(() => import('./pages/settings/SettingsPage.tsx'), 'SettingsPage');

/**
 * Every page and resource is registered here, in the order of the menu. All screens but the reviewer's home are loaded
 * lazily.
 */
const screens: Screen[] = [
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
  queuePage,
  reviews,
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
  submissions,
  secondLook,
  searchPage,
  deliveries,
  deliveryPage,
  deliveryProblems,
  spotChecks,
  spotCheckPage,
  releases,
  releasePage,
  ...releaseLists,
  reviewers,
  payouts,
  payoutFiles,
  ledger,
  contributors,
  {
    path: '/admin/contributors/:id',
    access: 'manage',
    feature: 'payouts',
    page: lazyNamed(() => import('./pages/contributor/ContributorPage.tsx'), 'ContributorPage'),
  },
  {
    path: '/admin/contributor-page',
    access: 'manage',
    feature: 'contributor_page',
    page: ContributorSetup,
    menu: { label: 'shell.menu.contributorPage', icon: PhoneIcon, group: 'people' },
  },
  {
    path: '/admin/contributor-page/:tab',
    access: 'manage',
    feature: 'contributor_page',
    page: ContributorSetup,
  },
  invitations,
  {
    path: '/admin/analytics',
    access: 'review',
    page: lazyNamed(() => import('./pages/analytics/AnalyticsPage.tsx'), 'AnalyticsPage'),
    menu: {
      label: 'shell.menu.analytics',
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
      label: 'shell.menu.analytics',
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
    menu: { label: 'shell.menu.progress', icon: ProgressIcon, group: 'reports' },
  },
  {
    path: '/admin/quality',
    access: 'manage',
    feature: 'quality',
    page: QualityPage,
    menu: { label: 'shell.menu.quality', icon: QualityIcon, group: 'reports' },
  },
  { path: '/admin/quality/:tab', access: 'manage', feature: 'quality', page: QualityPage },
  disagreements,
  gold,
  events,
  categories,
  companies,
  rejectionReasons,
  {
    path: '/admin/model',
    access: 'manage',
    feature: 'predictions',
    page: lazyNamed(() => import('./pages/model/ModelPage.tsx'), 'ModelPage'),
    menu: { label: 'shell.menu.model', icon: ModelIcon, group: 'setup' },
  },
  {
    path: '/settings',
    access: null,
    page: SettingsPage,
    menu: {
      label: 'shell.menu.settings',
      icon: SettingsIcon,
      group: 'setup',
      also: ['/admin/settings', '/qa/settings'],
    },
  },
  { path: '/admin/settings', access: null, page: SettingsPage },
  { path: '/qa/settings', access: 'progress', page: SettingsPage },
  users,
  targets,
  tokens,
];

export const resources = screens.filter(isResource);

export const offeredScreens = (backend: Backend) =>
  screens.filter(({ feature }) => !feature || backend.has(feature));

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
