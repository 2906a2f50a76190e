/** A value in a list is at `form.list.id.key`, and its entry at `form.list.id`. An id is never used again. */
const IN_LIST = /^(\w+\.\w+)\.([1-9]\d{0,5}|new\d{0,4})(?:\.(\w+))?$/;

export interface PlaceInList {
  list: string;
  id: string;
  key?: string;
}

export function placeInList(address: string): PlaceInList | undefined {
  const [, list, id, key] = IN_LIST.exec(address) ?? [];
  return list && id ? { list, id, key } : undefined;
}

export const addressIn = ({ list, id, key }: PlaceInList) => (key ? `${list}.${id}.${key}` : `${list}.${id}`);

/** `new`, `new1` and so on stand for entries that one command adds, until they are given their ids. */
export const isNewId = (id: string) => id.startsWith('new');

export const isInNewEntry = (address: string) => isNewId(placeInList(address)?.id ?? '');

/** The answer to "Add another?" */
export const moreOf = (list: string) => `${list}.more`;

/** The address of the definition's field that an address belongs to. */
export function rootOf(address: string): string {
  const end = address.indexOf('.', address.indexOf('.') + 1);
  return end === -1 ? address : address.slice(0, end);
}
