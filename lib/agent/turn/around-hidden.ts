import { definedAt } from '@/lib/core/lists/parts';
import { REDACTED } from '@/lib/core/memory/redact';
import type { Operation } from '@/lib/core/operations';
import { hasSensitive } from '@/lib/core/sensitive/fields';
import type { Scene } from '@/lib/core/views/scene';
import type { Reading } from '@/lib/language/language';

/** The core has dealt with what it masked in a message, and has told of it. What stood around that is no answer, note or riddle. */
export function aroundHidden(reading: Reading, text: string, { workflow }: Scene): Reading {
  if (!hasSensitive(workflow) || !text.includes(REDACTED)) return reading;
  const isBesideMask = (words = '') =>
    words.includes(REDACTED) || /^\W*•/.test(text.slice(text.indexOf(words) + words.length));
  const isAboutMask = (operation: Operation) =>
    operation.type === 'answer'
      ? definedAt(workflow, operation.field)?.sensitive
      : operation.type === 'fact' && isBesideMask(operation.quote);
  const operations = reading.operations.filter((operation) => !isAboutMask(operation));
  return {
    ...reading,
    operations,
    plainAnswers: reading.plainAnswers.filter((address) => !definedAt(workflow, address)?.sensitive),
    unread: reading.unread.filter((words) => !isBesideMask(words)),
    memory: reading.memory.filter((act) => act.type !== 'pin' || !isBesideMask(act.quote)),
    remarks: { text: '', terms: [] },
    remainder: undefined,
    isEmpty: operations.length === 0,
  };
}
