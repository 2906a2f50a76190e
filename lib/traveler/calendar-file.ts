import { createEvents, type DateArray, type EventAttributes } from 'ics';
import { Temporal } from 'temporal-polyfill';
import { addDays } from '@/lib/core/base/calendar';
import { flagOnItem } from '@/lib/core/flags/flags';
import { actionAt } from '@/lib/core/requests/actions';
import { agreedInputs } from '@/lib/core/requests/requests';
import { summaryLineOf } from '@/lib/core/views/panels';
import { requestCardsOf } from '@/lib/core/views/request-cards';
import type { Scene } from '@/lib/core/views/scene';
import { referenceOf } from '@/lib/store/identifiers';
import { calendarOf, valueAt } from './calendar-entries';

const MOST_OCTETS = 75;
const FOLD = '\r\n\t';

/** The workflow's calendar entries that have their dates. Undefined where there are none. */
export function calendarFile(id: string, scene: Scene): string | undefined {
  const { workflow, state } = scene;
  const events = calendarOf(scene).flatMap((entry): EventAttributes[] => {
    const agreed = agreedInputs(state, entry.action ?? '');
    // A calendar that has the entry drops it only on being told that it is off.
    const calledOff = state.approvals.findLast(
      ({ action, status }) => action === entry.action && status === 'granted',
    );
    const sent = agreed ?? calledOff?.inputs;
    // The supplier acts on what was sent, whatever the answers say by now.
    const [date, time, until] = [entry.date, entry.time, entry.until].map((field = '') =>
      (sent?.[field] ?? valueAt(scene, field))?.toString(),
    );
    if (!date || (entry.action && !sent)) return [];

    const target = actionAt(scene, entry.action)?.completes;
    const isDone = state.items[target ?? '']?.status === 'done';
    const isOff = entry.action ? !agreed : state.ended?.as === 'cancelled';
    const isInferred = [entry.date, entry.time, entry.until].some(
      (field = '') => !sent?.[field] && state.answers[field]?.source.inferred,
    );
    const ofRequest = flagOnItem(state, target) ? 'being checked' : !isDone && 'not confirmed';
    const doubt = entry.action ? ofRequest : isInferred && 'inferred, please check';
    const caveat = isOff ? 'cancelled' : doubt;
    const card = requestCardsOf(scene).find(({ key }) => key === entry.action);
    const details = card
      ? [...card.rows.map(({ label, shown }) => `${label}: ${shown}`), card.response]
      : [summaryLineOf(scene)];
    const common = {
      uid: `${id}-${entry.key}@throughline`,
      sequence: state.version,
      title: caveat ? `${entry.title} (${caveat})` : entry.title,
      status: isOff ? 'CANCELLED' : isDone && !caveat ? 'CONFIRMED' : 'TENTATIVE',
      // The library escapes CRLF and LF, but not a lone CR.
      description: [`Reference ${referenceOf({ id })}`, ...details]
        .filter(Boolean)
        .join('\n')
        .replace(/\r\n?/g, '\n'),
    } as const;
    if (!time) return [{ ...common, start: dayOf(date), end: dayOf(addDays(until ?? date, 1)) }];
    const start = Temporal.PlainDateTime.from(`${date}T${time}`).toZonedDateTime(
      workflow.timeZone,
    ).epochMilliseconds;
    return [{ ...common, start, startInputType: 'utc', startOutputType: 'utc', duration: { hours: 1 } }];
  });
  if (events.length === 0) return undefined;
  const { error, value } = createEvents(events, { productId: workflow.brand?.name ?? 'Throughline' });
  if (error) throw error;
  return value?.replaceAll(FOLD, '').split('\r\n').map(foldByOctets).join('\r\n');
}

/** The library folds by characters, and RFC 5545 counts octets. */
function foldByOctets(line: string): string {
  let [folded, octets] = ['', 0];
  for (const character of line) {
    const size = Buffer.byteLength(character);
    if (octets + size > MOST_OCTETS) {
      folded += FOLD;
      octets = 1;
    }
    folded += character;
    octets += size;
  }
  return folded;
}

function dayOf(date: string): DateArray {
  const { year, month, day } = Temporal.PlainDate.from(date);
  return [year, month, day];
}
