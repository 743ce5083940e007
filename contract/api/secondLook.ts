import { z } from 'zod';
import { builtInModel } from '../predictions.ts';
import { Done, Id, IdParams, listOf, paging, Switch } from './common.ts';
import { endpoint } from './endpoint.ts';
import { ModelName, Prediction } from './predictions.ts';
import { Submission } from './submissions.ts';

export const DoubtedApproval = Submission.extend({ prediction: Prediction });
export type DoubtedApproval = z.infer<typeof DoubtedApproval>;

export const listSecondLook = endpoint({
  method: 'GET',
  path: '/admin/second_look',
  summary: 'List the approved recordings that a model doubts, the lowest confidence first',
  access: 'manage',
  query: z.object({
    ...paging(),
    model: ModelName.default(builtInModel),
    category_id: Id.optional().describe('With its subcategories'),
    confirmed: Switch.default(false).describe('List those that an admin has confirmed instead'),
  }),
  response: listOf(DoubtedApproval),
});

export const confirmApproval = endpoint({
  method: 'PUT',
  path: '/admin/second_look/:id',
  summary: 'Say that an approval is right, which takes it off the list for every model, or take that back',
  access: 'manage',
  params: IdParams,
  body: z.object({
    confirmed: z.boolean(),
    category_id: Id.optional().describe('The category that you saw; 409 if it has been moved since'),
  }),
  response: Done,
});
