import { z } from 'zod';
import { flags } from '../constants.ts';
import { deliveryStates, mappedFields, MAX_LISTING_BYTES, rowProblems } from '../deliveries.ts';
import { Id, IdList, IdParams, Instant, listOf, Named, paging, Rate, sortOrder, text } from './common.ts';
import { endpoint } from './endpoint.ts';

export const DeliveryName = text(100).min(1);

/** How a batch is read. What is left out is worked out from the batch. */
export const DeliveryChoices = z
  .object({
    manifest: text(1000).describe('The path of a table in the batch, or "" for none'),
    sheet: text(100),
    columns: z
      .partialRecord(z.enum(mappedFields), text(1000))
      .describe('The header that each field is read from, or "" for none'),
    categories: z
      .array(z.object({ name: text(1000), to: z.union([Id, z.enum(['new', 'none'])]) }))
      .max(2000)
      .describe('What becomes of each unknown category: one that exists, a new one, or none of its rows'),
    date_order: z.enum(['dmy', 'mdy', 'ymd']),
    time_zone: text(100).describe('The IANA zone of times without an offset; UTC by default'),
    encoding: text(40).describe("The manifest's; by default UTF-8, or else Windows-1252"),
    zip_encoding: text(40).describe("That of the ZIP's file names, where it does not state one"),
  })
  .partial();
export type DeliveryChoices = z.infer<typeof DeliveryChoices>;

/** A recording that has been withdrawn counts only as that, whatever its decision was. */
const Decisions = z.object({
  approved: z.number(),
  rejected: z.number(),
  undecided: z.number(),
  withdrawn: z.number(),
});
export type DeliveryDecisions = z.infer<typeof Decisions>;

export const ListedDelivery = z.object({
  id: z.string(),
  name: z.string(),
  company: Named,
  state: z.enum(deliveryStates),
  /** Why importing has paused, such as a full disk. It is tried again every minute. */
  error: z.string().nullable(),
  /** With `command` it was read where it lies, by `earshot import`, and has no parts. */
  source: z.enum(['zip', 'folder', 'command']),
  source_name: z.string(),
  size: z.number(),
  parts: z.object({ received: z.number(), total: z.number() }),
  created_at: Instant,
  created_by: Named.nullable(),
  started_at: Instant.nullable(),
  withdrawn_at: Instant.nullable(),
  /** Its rows and unlisted files, counted by what became of them. */
  rows: z.record(z.enum(['waiting', 'imported', ...rowProblems]), z.number()),
  recordings: Decisions,
  /** What each approval earns the company, in major units. Null unless it is paid by invoice. */
  rate: z.number().nullable(),
  /** The approvals that count towards the amount, which leaves out any that earned their recordist a credit. */
  payable: z.number(),
  amount_due: z.number().nullable(),
});
export type ListedDelivery = z.infer<typeof ListedDelivery>;

export const Delivery = ListedDelivery.extend({
  choices: DeliveryChoices,
  /** The name of a manifest that was sent beside the batch. */
  attached_manifest: z.string().nullable(),
  categories: z.array(Decisions.extend({ category: Named })),
  reasons: z.array(z.object({ reason: z.string(), count: z.number() })),
  flags: z.array(z.object({ flag: z.enum(flags), count: z.number(), approved: z.number() })),
});
export type Delivery = z.infer<typeof Delivery>;

export const DeliveryProblem = z.object({
  id: z.number(),
  kind: z.enum(rowProblems),
  /** Null for a file that no manifest lists. */
  line: z.number().nullable(),
  file: z.string(),
  message: z.string(),
  /** For a repeat, the recording that has the same audio. */
  submission_id: z.string().nullable(),
});
export type DeliveryProblem = z.infer<typeof DeliveryProblem>;

export const DeliveryPreview = z.object({
  /** The batch cannot be read until this part has arrived. Send it, and ask again. */
  needs_part: z.number().nullable(),
  /** Why nothing can be imported with these choices. */
  error: z.string().nullable(),
  /** The tables in the batch, and the sheets and columns of the one in use, each with a few of its values. */
  tables: z.array(z.string()),
  sheets: z.array(z.string()),
  headers: z.array(z.object({ name: z.string(), examples: z.array(z.string()) })),
  /** The choices that were made, filled in with what was worked out. */
  choices: DeliveryChoices,
  /** What was skipped or assumed. */
  notes: z.array(z.string()),
  /** How many recordings would be imported. Their audio has not been decoded yet. */
  ready: z.number(),
  /** The categories as they are written. An unknown one may come with one that it resembles. */
  categories: z.array(
    z.object({ name: z.string(), count: z.number(), known: z.boolean(), similar: Named.nullable() }),
  ),
  problem_counts: z.record(z.enum(rowProblems), z.number()),
  /** The first 500 of each kind. */
  problems: z.array(DeliveryProblem),
});
export type DeliveryPreview = z.infer<typeof DeliveryPreview>;

const one = { access: 'manage', params: IdParams, response: Delivery } as const;

export const listDeliveries = endpoint({
  method: 'GET',
  path: '/admin/deliveries',
  summary: 'List the deliveries, by when they were added',
  access: 'manage',
  query: z.object({
    ...paging(),
    ...sortOrder,
    company_id: Id.optional(),
    ids: IdList.optional(),
    q: text(200).optional().describe("Part of its name or its company's"),
  }),
  response: listOf(ListedDelivery),
});

export const NewDelivery = z.object({
  name: DeliveryName,
  company: text(100).min(1).describe('An id or a name; a new name is added'),
  source: z.enum(['zip', 'folder']),
  source_name: text(255).min(1).describe('The name of the ZIP or the folder'),
  size: z.int().min(1).describe('The bytes that will be sent'),
  listing_size: z
    .int()
    .min(0)
    .max(MAX_LISTING_BYTES)
    .default(0)
    .describe(
      'A folder is sent as this many bytes of JSON, [[path, size, modified], ...], and then its files',
    ),
});
export type NewDelivery = z.infer<typeof NewDelivery>;

export const createDelivery = endpoint({
  method: 'POST',
  path: '/admin/deliveries',
  summary: 'Add a delivery as a draft, to which its batch is then sent in parts',
  access: 'manage',
  body: NewDelivery,
  response: Delivery,
  creates: true,
});

export const getDelivery = endpoint({
  ...one,
  method: 'GET',
  path: '/admin/deliveries/:id',
  summary: 'Read a delivery, with its progress and its decisions by category, reason and flag',
});

export const updateDelivery = endpoint({
  ...one,
  method: 'PUT',
  path: '/admin/deliveries/:id',
  summary: 'Rename a delivery, or change the rate of one that is paid by invoice',
  body: z
    .object({
      name: DeliveryName,
      rate: Rate.nullable().describe(
        'Null returns it to the ledger, once its company is not paid by invoice',
      ),
    })
    .partial(),
});

export const discardDelivery = endpoint({
  ...one,
  method: 'DELETE',
  path: '/admin/deliveries/:id',
  summary: 'Discard a draft, with all that was sent for it',
});

const MissingParts = z.object({ missing: z.array(z.number()) });

export const listMissingParts = endpoint({
  ...one,
  method: 'GET',
  path: '/admin/deliveries/:id/parts',
  summary: 'List the parts of the batch that have yet to arrive, counted from 0',
  response: MissingParts,
});

const FileForm = z.object({ file: z.file() });

export const sendPart = endpoint({
  method: 'PUT',
  path: '/admin/deliveries/:id/parts/:number',
  summary: 'Send 4 MB of the batch, in any order. A part that is sent again must be the same',
  access: 'manage',
  params: IdParams.extend({ number: z.coerce.number().int().min(0) }),
  form: FileForm,
  response: z.object({ number: z.number() }),
});

export const attachManifest = endpoint({
  ...one,
  method: 'PUT',
  path: '/admin/deliveries/:id/manifest',
  summary: 'Give a draft a manifest that is not in its batch, or a corrected one',
  form: FileForm,
});

export const previewDelivery = endpoint({
  ...one,
  method: 'POST',
  path: '/admin/deliveries/:id/preview',
  summary: "Save a draft's choices, and say what importing it with them would do",
  body: DeliveryChoices,
  response: DeliveryPreview,
});

export const startDelivery = endpoint({
  ...one,
  method: 'POST',
  path: '/admin/deliveries/:id/start',
  summary: 'Import a draft with these choices, in the background, once all its parts have arrived',
  body: DeliveryChoices,
});

export const listDeliveryProblems = endpoint({
  ...one,
  method: 'GET',
  path: '/admin/deliveries/:id/problems',
  summary: 'List the rows and files that did not become recordings',
  query: z.object({ ...paging(), kind: z.enum(rowProblems).optional() }),
  response: listOf(DeliveryProblem),
});

export const downloadStatement = endpoint({
  method: 'GET',
  path: '/admin/deliveries/:id/statement',
  summary: "Download the company's statement: each of its files with its decision, and the amount due",
  access: 'manage',
  params: IdParams,
  file: 'text/csv',
});

export const withdrawDelivery = endpoint({
  ...one,
  method: 'POST',
  path: '/admin/deliveries/:id/withdraw',
  summary: 'Stop a delivery and withdraw all its recordings; the answer names the releases that held any',
  response: Delivery.extend({ releases: z.array(Named) }),
});
