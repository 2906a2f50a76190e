import { type Json, sameValue } from '@/lib/core/base/json';
import type { Vault } from './events';

/** What people read in place of a sensitive answer. */
export const MASK = '••••••';

/** A seal stands wherever a sensitive value would. It tells only whether two values of one conversation are the same. */
export const isSeal = (value: unknown): value is `‹hidden ${number}›` =>
  typeof value === 'string' && /^‹hidden \d+›$/.test(value);

export const holdsSeal = (value: unknown) => /"‹hidden \d+›"/.test(JSON.stringify(value) ?? '');

/** The seal that a value has, or else the next one. */
export function sealFor(vault: Vault = {}, value: Json): string {
  const seals = Object.keys(vault);
  return seals.find((seal) => sameValue(vault[seal]?.value, value)) ?? `‹hidden ${seals.length + 1}›`;
}

/** A copy with each seal's value in its place. `onRead` hears when one of those is used. */
export function unseal<Given>(given: Given, vault: Vault | undefined, onRead?: () => void): Given {
  function open(each: unknown): unknown {
    if (isSeal(each)) return structuredClone(vault?.[each]?.value ?? each);
    if (Array.isArray(each)) return each.map(open);
    if (typeof each !== 'object' || each === null) return each;
    const copy = Object.fromEntries(Object.entries(each).map(([key, inner]) => [key, open(inner)]));
    for (const [key, inner] of onRead ? Object.entries(each) : []) {
      if (!isSeal(inner)) continue;
      const get = () => {
        onRead?.();
        return open(inner);
      };
      Object.defineProperty(copy, key, { get });
    }
    return copy;
  }
  // The types of answers are those of their whole values.
  return vault ? (open(given) as Given) : given;
}

/** Registered, as Next holds several copies of this module. JSON leaves such a key out, and a spread keeps it. */
const VAULT = Symbol.for('throughline.vault');

/** Lets answers be unsealed on their way into a workflow's own code. */
export const attachVault = <Given extends object>(answers: Given, vault: Vault | undefined): Given =>
  vault ? Object.assign(answers, { [VAULT]: vault }) : answers;

/** It reads no property, as analysis takes each read for something that a condition depends on. */
export const vaultOf = (answers: unknown): Vault | undefined =>
  Object.getOwnPropertyDescriptor(Object(answers), VAULT)?.value;

/** An event as it may leave the server. */
export const withoutSealedValue = <Given extends { type: string }>(event: Given): Given =>
  event.type === 'value-sealed' ? { ...event, value: MASK } : event;
