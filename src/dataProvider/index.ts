export { type Api, createApi } from './api.ts';
export { type Backend, type Feature, loadBackend, type LoadedSubmission } from './backend.ts';
export { createDataProvider } from './dataProvider.ts';
export { BackendContext, useApiQuery, useBackend, useConsoleData } from './hooks.ts';
export { createHttp, type Http, statusOf } from './http.ts';
export { allRows, type ResourceEndpoints, skipAndLimit, skipLimitAndOrder } from './endpoints.ts';
