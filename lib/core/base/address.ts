/** A field's address is `form.key`, and an item's is `goal.key`. A missing part is empty. */
export function splitAddress(address: string): [owner: string, key: string] {
  const dot = address.indexOf('.');
  return dot === -1 ? [address, ''] : [address.slice(0, dot), address.slice(dot + 1)];
}

export const goalKeyOf = (item: string) => splitAddress(item)[0];
