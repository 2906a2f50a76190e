import { isObject, type Json } from '@/lib/core/base/json';
import { type Field, isList, type ListField } from '@/lib/core/definition/workflow';
import { validate } from '@/lib/core/forms/answers';
import { rootOf } from '@/lib/core/lists/addresses';
import { agreementIn } from './acts/stance';
import { addressOfPart, entryWorkflowOf } from './lists/known-list';
import { parseMessage, type ReadingScene } from './message';
import { fold } from './text';
import { valuesIn } from './values-in';

/**
 * Text from an input or a tool call, as a value for its field: "0712 345678" becomes a phone number.
 * Text that can't be read is handed back as it is, so that the schema says what is wrong with it.
 */
export function parseValue(field: Field, input: string, scene: Omit<ReadingScene, 'answering'>): Json {
  const text = input.toWellFormed().trim();
  if (['name', 'place', 'text'].includes(field.kind) || text === field.noPreference) return text;
  // A name may have commas in it, and an id has none.
  if (field.kind === 'file')
    return /^(file-\w+[,\s]*)+$/.test(text) ? text.split(/[,\s]+/).filter(Boolean) : text;
  if (field.kind === 'list') {
    return text
      .split(/[,\n]/)
      .map((entry) => entry.replace(/^[\s["]+|[\s\]"]+$/g, ''))
      .filter(Boolean)
      .map((entry) => optionNamed(field, entry) ?? entry);
  }
  if (field.kind === 'boolean' && /^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  if (field.kind === 'choice') return optionNamed(field, text) ?? text;
  if (field.kind !== 'email' && validate(field, text).ok) return text;
  if (
    ['number', 'duration', 'headcount'].includes(field.kind) &&
    text !== '' &&
    Number.isFinite(Number(text))
  )
    return Number(text);

  const root = scene.workflow.fields.get(rootOf(field.address));
  if (root && isList(root) && field.address === root.address) return parseEntries(root, text, scene);
  // A value of an entry is read as the only entry's, and "Add another?" as any yes or no.
  const workflow =
    root && isList(root) && !field.isAside ? entryWorkflowOf(scene.workflow, root) : scene.workflow;
  const own = workflow === scene.workflow ? field : { ...field, address: addressOfPart(field.key) };
  const message = parseMessage(text, { ...scene, workflow, answering: { field: own.address } });
  if (field.isAside) return message.clauses.map((clause) => agreementIn(clause, true))[0] ?? text;
  return message.mentions.length > 1 ? text : (valuesIn(message, own)[0] ?? text);
}

/** A whole list comes as JSON, in which a value may still be text: `[{ "cost": "£800" }]`. */
function parseEntries({ list }: ListField, text: string, scene: Omit<ReadingScene, 'answering'>): Json {
  const parsePart = ([key, value]: [string, Json]) => {
    const part = list.parts.get(key);
    const isText = typeof value === 'string' || typeof value === 'number';
    return [key, part && isText ? parseValue(part, String(value), scene) : value];
  };
  try {
    const given: Json = JSON.parse(text);
    return [given]
      .flat()
      .map((entry) => (isObject(entry) ? Object.fromEntries(Object.entries(entry).map(parsePart)) : entry));
  } catch {
    return text;
  }
}

function optionNamed({ options }: Field, text: string): string | undefined {
  const names = (key: string) =>
    [key, options.get(key)?.label ?? key, ...(options.get(key)?.cues ?? [])].map(fold);
  return options.has(text) ? text : [...options.keys()].find((key) => names(key).includes(fold(text)));
}
