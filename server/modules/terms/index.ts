export {
  acceptTerms,
  consentOf,
  currentTerms,
  latestConsent,
  publishTerms,
  requireConsent,
} from './service.ts';
