import type { CalendarEntry } from '@/lib/core/definition/definition';
import { answerOf, isList } from '@/lib/core/definition/workflow';
import { addressIn, placeInList } from '@/lib/core/lists/addresses';
import { entriesOf } from '@/lib/core/lists/entries';
import { actionsOf } from '@/lib/core/requests/actions';
import type { Scene } from '@/lib/core/views/scene';

/** By `key`, a calendar knows an event again in a later file. */
type Keyed = CalendarEntry<string> & { key: string };

/** A conversation's calendar. What has `each` stands here once for each entry of its list, with that entry's addresses. */
export function calendarOf(scene: Scene): Keyed[] {
  return (scene.workflow.calendar ?? []).flatMap((defined, index): Keyed[] => {
    const { each: list, title, date, time, until } = defined;
    if (!list) return [{ ...defined, key: `${index}` }];
    return entriesFor(scene, defined).map(({ id, name, action }) => {
      const own = (address: string) =>
        address.startsWith(`${list}.`)
          ? addressIn({ list, id, key: address.slice(list.length + 1) })
          : address;
      return {
        key: `${index}-${id}`,
        title: `${title}: ${name}`,
        date: own(date),
        time: time && own(time),
        until: until && own(until),
        action,
      };
    });
  });
}

/** Where each entry has its own request, one that was removed is there too, so that a calendar can be told. */
function entriesFor(scene: Scene, { each = '', action }: CalendarEntry<string>) {
  const { workflow, state } = scene;
  if (workflow.actions.get(action ?? '')?.each)
    return actionsOf(scene).flatMap(({ key, entry }) =>
      entry && entry.action === action ? { id: entry.id, name: entry.name, action: key } : [],
    );
  const field = workflow.fields.get(each);
  const counts = field && isList(field) && state.answers[each]?.status !== 'held';
  return counts ? entriesOf(state, field).map(({ id, name }) => ({ id, name, action })) : [];
}

export function valueAt({ state, answers }: Scene, address: string) {
  if (!placeInList(address)) return answerOf(answers, address);
  const answer = state.answers[address];
  return answer?.status === 'filled' ? answer.value : undefined;
}
