/** A field's address is `form.key`, and an item's is `goal.key`. A missing part is empty. */
export function splitAddress(address: string): [owner: string, key: string] {
  const [owner = '', ...key] = address.split('.');
  return [owner, key.join('.')];
}

export const goalKeyOf = (item: string) => splitAddress(item)[0];
