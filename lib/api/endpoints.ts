import { z } from 'zod';
import { instant } from '@/lib/engine/caller-input';
import { callerId, messageInput, uploadInput } from '@/lib/server/http/inputs';
import { answersInput, writeInput } from './answers';
import { outcomeInput, outsideValue } from './commands';
import { paging, wholeNumber } from './requests';
import { answered, message } from './schemas/messages';
import { actor, channel, state, status, warnings } from './schemas/state';

/** A route of the HTTP API. Its handler is given what `body` and `query` parse, and openapi.json is made from it. */
export interface Endpoint {
  /** The method, and the path under /api/v1. */
  route: `${'GET' | 'POST' | 'DELETE'} /${string}`;
  summary: string;
  body?: z.ZodObject;
  /** The body as multipart/form-data, beside its parts named `file`. */
  form?: z.ZodObject;
  query?: z.ZodObject;
  /** Absent where there is no content. */
  answer?: z.ZodType;
  /** It answers with a file, and not with JSON. */
  isFile?: true;
  status?: 201 | 204;
  /** What it answers with when asked for server-sent events. */
  stream?: string;
}

const listed = z.object({
  id: z.string(),
  reference: z.string(),
  workflow: z.string(),
  status,
  takenOver: z.boolean(),
  ready: z.boolean(),
  version: z.int(),
  updatedAt: z.iso.datetime(),
});

const event = z.looseObject({ type: z.string(), sequence: z.int(), at: z.iso.datetime(), actor, channel });

export const ENDPOINTS = {
  startConversation: {
    route: 'POST /conversations',
    summary: 'Start a conversation',
    body: z.object({ workflow: z.string().max(200), traveler: callerId.nullish() }),
    answer: z.object({ id: z.string(), reference: z.string(), url: z.url(), warnings }),
    status: 201,
  },
  listConversations: {
    route: 'GET /conversations',
    summary: 'List a traveler’s conversations, newest first',
    query: paging.extend({
      traveler: callerId.describe('Your own id for the person'),
      after: wholeNumber.optional().describe('The `next` of the page before'),
    }),
    answer: z.object({ conversations: z.array(listed), next: z.string().nullable() }),
  },
  getState: { route: 'GET /conversations/{id}', summary: 'Read the state', answer: state },
  eraseConversation: {
    route: 'DELETE /conversations/{id}',
    summary: 'Erase a conversation, and what was remembered from it',
    status: 204,
  },
  sendMessage: {
    route: 'POST /conversations/{id}/messages',
    summary: 'Pass on the traveler’s message, and get its reply',
    body: messageInput.extend({
      sentAt: instant.nullish(),
      join: z.boolean().nullish().describe('Lets a burst of messages share one reply'),
    }),
    form: uploadInput.extend({ sentAt: instant.optional(), join: z.stringbool().optional() }),
    answer: answered,
    stream:
      'The events `text`, with a `delta` to add, and `reset`, which drops the text so far. The last is `done`, with the whole answer, or `error`.',
  },
  listMessages: {
    route: 'GET /conversations/{id}/messages',
    summary: 'Read the messages, oldest first',
    query: paging.extend({ after: z.string().optional().describe('A message’s id') }),
    answer: z.object({ messages: z.array(message) }),
  },
  getFile: {
    route: 'GET /conversations/{id}/files/{fileId}',
    summary: 'Download a file that was attached',
    query: z.object({ as: z.literal('thumbnail').optional().describe('A small JPEG of a photo or a PDF') }),
    isFile: true,
  },
  listEvents: {
    route: 'GET /conversations/{id}/events',
    summary: 'Read the log, oldest first',
    query: paging.extend({ after: wholeNumber.optional().describe('A sequence number') }),
    answer: z.object({ events: z.array(event) }),
  },
  setAnswers: {
    route: 'POST /conversations/{id}/answers',
    summary: 'Write answers, all or none',
    body: answersInput,
    answer: state,
  },
  confirmAnswer: {
    route: 'POST /conversations/{id}/answers/{address}/confirm',
    summary: 'Make an inferred or hedged value firm',
    body: writeInput,
    answer: state,
  },
  retractAnswer: {
    route: 'POST /conversations/{id}/answers/{address}/retract',
    summary: 'Remove an answer, an entry or a whole list',
    body: writeInput,
    answer: state,
  },
  retryLookUp: {
    route: 'POST /conversations/{id}/look-ups/{address}/retry',
    summary: 'Run a look-up again',
    answer: state,
  },
  addFact: {
    route: 'POST /conversations/{id}/facts',
    summary: 'Add a fact, or revise the one with its key',
    body: z.object({
      id: callerId,
      text: z.string(),
      key: callerId.nullish(),
      value: outsideValue.optional(),
      verified: z.boolean().nullish(),
      scope: z.enum(['conversation', 'traveler']).nullish(),
    }),
    answer: state,
  },
  decideApproval: {
    route: 'POST /conversations/{id}/approvals/{approvalId}',
    summary: 'Pass on the traveler’s own decision on a permission',
    body: z.object({ granted: z.boolean() }),
    answer: state,
  },
  answerInboxItem: {
    route: 'POST /conversations/{id}/inbox/{itemId}',
    summary: 'Answer a request or a question in the inbox',
    body: outcomeInput.extend({ id: callerId }),
    answer: state,
  },
  resolveFlag: {
    route: 'POST /conversations/{id}/flags/{flagId}',
    summary: 'Resolve a flag',
    body: z.object({ resolution: z.enum(['keep', 'accept', 'cancel']), reason: z.string().max(1000) }),
    answer: state,
  },
  retryEffect: {
    route: 'POST /conversations/{id}/effects/{effectId}/retry',
    summary: 'Queue a dead letter again',
    answer: state,
  },
  listTraces: {
    route: 'GET /conversations/{id}/traces',
    summary: 'Read the latest turns’ traces. They are for debugging, and their shape may change.',
    query: paging,
    answer: z.object({ traces: z.array(z.looseObject({})) }),
  },
} satisfies Record<string, Endpoint>;
