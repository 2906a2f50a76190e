import { type Json, sameValue } from '@/lib/core/base/json';
import { type Field, fieldOfFact, type Workflow } from '@/lib/core/definition/workflow';
import { type Event, ofType } from '@/lib/core/events';
import { showValue } from '@/lib/core/forms/display';
import { placeInList, rootOf } from '@/lib/core/lists/addresses';
import { singleValuesOf } from '@/lib/core/lists/parts';
import type { Vault } from './events';
import { mayInherit } from './fields';
import { hideSpans, hideValues } from './hide';
import { hideInProse } from './prose';
import { isSeal, sealFor } from './seals';

/** A value that was stored in the open, under a name that the log has for its field. */
interface Exposed {
  field: Field;
  name: string;
  value: Json;
  event: Event;
}

/** The keys under which an event holds the value of the field or fact that it names. */
const VALUE_KEYS = ['value', 'before', 'after', 'previous', 'proposal', 'either'];

const lastName = (address: unknown) => String(address).replace(/^.*[.:]/, '');

/**
 * A log as it would be had its workflow's sensitive fields always been so, with the values that this takes
 * out of it. `wordings` are all the ways in which those were written.
 */
export function sealLog(workflow: Workflow, log: readonly Event[], known: Vault = {}) {
  const exposed = exposedIn(workflow, log);
  const added: Vault = {};
  for (const { field, value } of exposed) {
    const seal = sealFor({ ...known, ...added }, value);
    if (!known[seal]) added[seal] ??= { value, isWorkedOut: field.sensitive ? undefined : true };
  }
  const vault = { ...known, ...added };
  const given = exposed.filter(({ field }) => field.sensitive);
  const wordings = exposed.flatMap(({ field, value, event }) => {
    const shown = [showValue(field, value, ''), showValue(field, value, event.at.slice(0, 10))];
    return field.sensitive ? [value, ...shown] : [];
  });

  function walk(each: unknown, key: string, subject?: string): unknown {
    const name = VALUE_KEYS.includes(key) ? [subject, key] : [lastName(key)];
    // What is walked came from JSON.
    const hit = exposed.find((one) => name.includes(one.name) && sameValue(one.value, each as Json));
    if (hit) return sealFor(vault, hit.value);
    if (Array.isArray(each)) return each.map((inner) => walk(inner, key, subject));
    if (typeof each !== 'object' || each === null) return each;
    const { field, key: factKey, factId } = Object(each);
    const own = lastName(field ?? factKey ?? factId ?? key);
    return Object.fromEntries(Object.entries(each).map(([inner, value]) => [inner, walk(value, inner, own)]));
  }
  const sources = given.flatMap(({ event }) => citationIn(event) ?? []);
  const quotes = sources.map(({ quote }) => quote);
  const sealed = log.map((event): Event => {
    if (event.type === 'value-sealed') return event;
    const spans = sources.flatMap(({ messageId, span }) =>
      'messageId' in event && event.messageId === messageId && span ? [span] : [],
    );
    const cut = event.type === 'message-received' ? { ...event, text: hideSpans(event.text, spans) } : event;
    const hide = (text: string) =>
      quotes.includes(text) ? hideSpans(text, [[0, text.length]]) : hideValues(text, wordings);
    // Only values have changed, each to a seal.
    return hideInProse(walk(cut, '') as Event, hide, workflow);
  });
  return { log: sealed, added, wordings };
}

const citationIn = (event: Event) =>
  'source' in event ? event.source : event.type === 'change-proposed' ? event.citation : undefined;

function exposedIn(workflow: Workflow, log: readonly Event[]): Exposed[] {
  const fields = [...workflow.fields.values()];
  function fieldOf(address: string): Field | undefined {
    const root = rootOf(address);
    const field = workflow.fields.get(root) ?? fields.find(({ renamedFrom }) => renamedFrom.includes(root));
    const { key } = placeInList(address) ?? {};
    return address === root ? field : field?.list?.parts.get(key ?? '');
  }
  const secret = new Set(fields.filter(({ sensitive }) => sensitive));
  const derived = ofType(log, 'answer-derived');
  for (const made of secret) {
    const users = [
      ...derived.flatMap(({ field, derivation }) =>
        derivation?.madeFrom.some((each) => fieldOf(each) === made) ? (fieldOf(field) ?? []) : [],
      ),
      ...fields.filter(({ lookUp }) => lookUp?.from.includes(made.address)),
    ];
    for (const user of users) if (mayInherit(workflow, user)) secret.add(user);
  }

  return log.flatMap((event) => {
    const write = event.type === 'change-proposed' ? event.operation : event;
    if (!('value' in write) || write.value === undefined || write.type === 'value-sealed') return [];
    const name = 'field' in write ? write.field : 'key' in write ? write.key : undefined;
    const whole = 'field' in write ? fieldOf(write.field) : fieldOfFact(workflow, name);
    return (whole ? singleValuesOf(whole, write.value) : [])
      .filter(({ field }) => field.sensitive || secret.has(field))
      .filter(({ field, value }) => !isSeal(value) && value !== field.noPreference)
      .map(({ field, value }) => ({
        field,
        value,
        event,
        name: field === whole ? lastName(name) : field.key,
      }));
  });
}
