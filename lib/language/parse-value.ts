import type { Json } from '@/lib/core/base/json';
import type { Field } from '@/lib/core/definition/workflow';
import { validate } from '@/lib/core/forms/answers';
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

  const message = parseMessage(text, { ...scene, answering: { field: field.address } });
  return message.mentions.length > 1 ? text : (valuesIn(message, field)[0] ?? text);
}

function optionNamed({ options }: Field, text: string): string | undefined {
  const names = (key: string) =>
    [key, options.get(key)?.label ?? key, ...(options.get(key)?.cues ?? [])].map(fold);
  return options.has(text) ? text : [...options.keys()].find((key) => names(key).includes(fold(text)));
}
